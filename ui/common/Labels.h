#pragma once

#include <QLabel>

namespace countertop {

/// Wraps, takes its text as it is, and lets the user copy an id or a command from it. `name` is for the style sheet.
inline QLabel* plainLabel(const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace countertop
