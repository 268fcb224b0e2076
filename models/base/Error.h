#pragma once

#include <QString>

#include <stdexcept>

namespace countertop {

/// A failure worded for the user: one sentence with the cause and the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

/// The request itself was wrong, and would be on any day.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace countertop
