#pragma once

#include <QString>

class QAbstractItemView;
class QLineEdit;

namespace countertop {

QLineEdit* makeSearchField(const QString& placeholder);
/// Down and Enter go on to the first match, which is the first row of `results` that has no rows below it.
QLineEdit* makeSearchField(const QString& placeholder, QAbstractItemView& results);

} // namespace countertop
