#include "app/meter/Http.h"

#include "acquisition/text/Blanks.h"

namespace countertop {

namespace {

constexpr std::size_t mostReplyBytes = 1U << 20U;
constexpr long unauthorised = 401;

std::size_t keepReply(char* bytes, std::size_t /*one*/, std::size_t count, void* body)
{
    return static_cast<std::string*>(body)->append(bytes, count).size() <= mostReplyBytes ? count : 0;
}

int keepPin(CURL* /*curl*/, curl_infotype type, char* text, std::size_t length, void* pin)
{
    const std::string_view line(text, length);
    if (const std::size_t found = line.find("sha256//"); type == CURLINFO_TEXT && found != std::string_view::npos)
        *static_cast<std::string*>(pin) = trimmed(line.substr(found));
    return 0;
}

bool isOldTasmotasRefusal(const std::string& body)
{
    return body.starts_with(R"({"WARNING")");
}

/// The key then stands in for both the authority and the name.
void trustOnly(CURL* curl, const char* pin)
{
    ::curl_easy_setopt(curl, CURLOPT_PINNEDPUBLICKEY, pin);
    ::curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
    ::curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 0L);
}

} // namespace

Http::Http(const MeterSpec& spec)
    : m_spec(spec)
    , m_variables("COUNTERTOP_" + QString(spec.kind().key).toUpper())
    , m_user(qEnvironmentVariable(qPrintable(m_variables + "_USER"), "admin").toUtf8())
    , m_password(qgetenv(qPrintable(m_variables + "_PASSWORD")))
{
    CURL* const curl = m_curl.get();
    // A controller can take seconds over its first login.
    ::curl_easy_setopt(curl, CURLOPT_TIMEOUT, spec.kind().address == MeterKind::Address::Web ? 10L : 3L);
    ::curl_easy_setopt(curl, CURLOPT_PROXY, "");
    ::curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, &keepReply);
    ::curl_easy_setopt(curl, CURLOPT_WRITEDATA, &m_body);
    ::curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BASIC | CURLAUTH_DIGEST);
    if (m_password.isEmpty()) {
        ::curl_easy_setopt(curl, CURLOPT_NETRC, long{CURL_NETRC_OPTIONAL});
    } else {
        ::curl_easy_setopt(curl, CURLOPT_USERNAME, m_user.constData());
        ::curl_easy_setopt(curl, CURLOPT_PASSWORD, m_password.constData());
    }
    if (spec.has("pin"))
        trustOnly(curl, qPrintable(spec.option("pin")));
}

long Http::request(const std::string& path)
{
    const std::string origin = m_spec.url().adjusted(QUrl::RemovePath).toEncoded().toStdString();
    const QByteArray login = m_login == Login::InQuery
                                 ? "&user=" + m_user.toPercentEncoding() + "&password=" + m_password.toPercentEncoding()
                                 : QByteArray();
    ::curl_easy_setopt(m_curl.get(), CURLOPT_URL, (origin + path + login.toStdString()).c_str());
    // Tasmota wants to see its own name there.
    ::curl_easy_setopt(m_curl.get(), CURLOPT_REFERER, (origin + '/').c_str());
    m_body.clear();
    if (const CURLcode failure = ::curl_easy_perform(m_curl.get()); failure != CURLE_OK)
        throw Error(adviceFor(failure));
    long status = 0;
    ::curl_easy_getinfo(m_curl.get(), CURLINFO_RESPONSE_CODE, &status);
    return isOldTasmotasRefusal(m_body) ? unauthorised : status;
}

/// Only for a server that has not said what it wants, since a password is not to be given away unasked.
bool Http::tryNextLogin()
{
    long offered = 0;
    ::curl_easy_getinfo(m_curl.get(), CURLINFO_HTTPAUTH_AVAIL, &offered);
    const bool mayUseQuery = m_spec.kind().key == QString("tasmota") && !m_password.isEmpty();
    if (offered != 0 || m_login == (mayUseQuery ? Login::InQuery : Login::Basic))
        return false;
    m_login = m_login == Login::AsChallenged ? Login::Basic : Login::InQuery;
    ::curl_easy_setopt(m_curl.get(), CURLOPT_HTTPAUTH, CURLAUTH_BASIC);
    return true;
}

nlohmann::json Http::get(const std::string& path)
{
    long status = request(path);
    while (status == unauthorised && tryNextLogin())
        status = request(path);
    if (status == unauthorised || status == 403)
        throw Error(QString("It refuses the login; put that into %1%2_USER and %2_PASSWORD.")
                        .arg(isOldTasmotasRefusal(m_body) ? "" : "~/.netrc, or into ", m_variables));
    if (status == 404)
        return nullptr;
    if (status / 100 == 3)
        throw Error("It redirects, which is never followed; give the address that it leads to, perhaps with https://.");
    nlohmann::json json = nlohmann::json::parse(m_body, nullptr, false);
    if (status != 200 || !json.is_object())
        throw Error(
            QString("It answers with status %1 and no reading; check that it is this kind of meter.").arg(status));
    return json;
}

QString Http::adviceFor(CURLcode failure)
{
    // The second is what a machine says that knows no authority at all.
    const bool isUnverified = failure == CURLE_PEER_FAILED_VERIFICATION || failure == CURLE_SSL_CACERT_BADFILE;
    if (isUnverified && m_spec.kind().address == MeterKind::Address::Web)
        return QString("Its certificate cannot be verified. If you trust that this is your controller, add ,pin=%1")
            .arg(QString::fromStdString(pinOfServer()));
    if (failure == CURLE_SSL_PINNEDPUBKEYNOTMATCH)
        return "Its key is not the one that was pinned; if it has a new certificate, leave the pin out to be told the "
               "new one.";
    if (failure == CURLE_WRITE_ERROR)
        return "Its reply is longer than 1 MiB; check that it is this kind of meter.";
    return QString("It does not answer (%1); check its address and that it is on.").arg(::curl_easy_strerror(failure));
}

/// libcurl tells it only on the way to refusing another one, which is before anything is sent.
std::string Http::pinOfServer()
{
    std::string pin = "sha256//…";
    trustOnly(m_curl.get(), "sha256//none");
    ::curl_easy_setopt(m_curl.get(), CURLOPT_DEBUGFUNCTION, &keepPin);
    ::curl_easy_setopt(m_curl.get(), CURLOPT_DEBUGDATA, &pin);
    ::curl_easy_setopt(m_curl.get(), CURLOPT_VERBOSE, 1L);
    ::curl_easy_perform(m_curl.get());
    ::curl_easy_setopt(m_curl.get(), CURLOPT_VERBOSE, 0L);
    return pin;
}

std::optional<double> numberIn(const nlohmann::json& json, const std::string& pointer)
{
    const nlohmann::json::json_pointer place(pointer);
    return json.contains(place) && json[place].is_number() ? std::optional(json[place].get<double>()) : std::nullopt;
}

} // namespace countertop
