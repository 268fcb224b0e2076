#pragma once

#include <QDialog>

namespace countertop {

/// The README and the pages of docs/, with their links.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// `page` is a path from `folder`, which holds the README, and may end in #heading.
    ManualWindow(const QString& folder, const QString& page, QWidget* parent);
};

} // namespace countertop
