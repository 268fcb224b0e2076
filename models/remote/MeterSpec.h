#pragma once

#include "models/remote/Link.h"

#include <QCoreApplication>
#include <QMap>
#include <QUrl>

#include <span>

namespace countertop {

struct MeterKind {
    enum class Address : std::uint8_t { Host, Web, UpsAtHost, Port, Driver, Command };

    const char* key;
    Address address;
    const char* form;    ///< Of its address.
    const char* options; ///< With blanks between them.
    const char* name;    ///< This and the next are translated by MeterSpec::tr().
    const char* hint;
};

std::span<const MeterKind> meterKinds();

/// A meter as the user names it: KIND:ADDRESS[,OPTION…]. Only a script's can hold a password.
class MeterSpec {
    Q_DECLARE_TR_FUNCTIONS(countertop::MeterSpec)

public:
    /// Throws UsageError, which quotes nothing that could be a password.
    explicit MeterSpec(const QString& text);

    const MeterKind& kind() const { return *m_kind; }
    const QString& address() const { return m_address; }
    /// Of one on the network.
    QUrl url() const;
    bool has(const QString& option) const { return m_options.contains(option); }
    QString option(const QString& name) const { return m_options.value(name); }
    std::optional<int> wholeNumber(const QString& option) const;
    std::optional<double> volts() const;

    QString text() const;
    /// The same meter, left to power nothing.
    MeterSpec withoutSupply() const;
    /// Whether it changes which output of a bench supply is selected.
    bool selectsOutput() const;
    /// Whether it is harmless at any later time, when its port may lead to another device.
    bool mayStartUnasked() const;
    Link::Plan plan() const;

private:
    void checkAddress() const;
    void takeOption(const QString& text);

    const MeterKind* m_kind = nullptr;
    QString m_address;
    QMap<QString, QString> m_options;
};

} // namespace countertop
