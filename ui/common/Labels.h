#pragma once

#include <QGridLayout>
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

/// In the first two columns. A form would not centre the label on its field.
inline void addLabelledRow(QGridLayout& grid, int row, QLabel* label, QWidget* field)
{
    label->setBuddy(field);
    grid.addWidget(label, row, 0);
    grid.addWidget(field, row, 1);
}

} // namespace countertop
