#pragma once

#include <QComboBox>
#include <QStyledItemDelegate>

namespace countertop {

/// A combo box's own delegate ignores what the style sheet says of its rows.
inline void styleChoices(QComboBox& box)
{
    box.setItemDelegate(new QStyledItemDelegate(&box));
}

} // namespace countertop
