#pragma once

#include "app/meter/Meters.h"

#include <curl/curl.h>
#include <nlohmann/json.hpp>

#include <memory>

namespace countertop {

/// Asks the one server that the user has named, through no proxy, and follows no redirect. No message holds a password.
class Http {
public:
    explicit Http(const MeterSpec& spec);

    /// Null if the server has no such page. Throws Error.
    nlohmann::json get(const std::string& path);

private:
    /// How the login is sent. A server that refuses one gets the next.
    enum class Login : std::uint8_t { AsChallenged, Basic, InQuery };

    /// Returns the status.
    long request(const std::string& path);
    bool tryNextLogin();
    QString adviceFor(CURLcode failure);
    std::string pinOfServer();

    MeterSpec m_spec;
    QString m_variables; ///< How the names of those in the environment begin.
    QByteArray m_user;
    QByteArray m_password;
    Login m_login = Login::AsChallenged;
    std::unique_ptr<CURL, void (*)(CURL*)> m_curl{::curl_easy_init(), &::curl_easy_cleanup};
    std::string m_body;
};

/// Nothing unless there is a number at that JSON pointer.
std::optional<double> numberIn(const nlohmann::json& json, const std::string& pointer);

} // namespace countertop
