#pragma once

#include "acquisition/core/Collector.h"
#include "app/options/Options.h"
#include "models/remote/Links.h"

namespace countertop {

/// Asks the connected machines for what they do not offer unasked, and waits for their answer.
void passOnWishes(Sampler& sampler, const std::vector<std::string>& patterns);

class SourceOptions {
    Q_DECLARE_TR_FUNCTIONS(countertop::SourceOptions)

public:
    void addTo(CLI::App& parser);
    /// None if other machines take this one's place.
    Hardware hardware(const Wishes& wishes) const;
    /// Waits until all meters and other machines have joined. The faults in their streams are printed for as long as
    /// `listener` lives.
    void connect(Links& links, const QObject& listener, bool reconnects) const;
    /// Saves the local machine's files in `folder`.
    void capture(const QString& folder) const;

    bool isThisMachine() const { return !m_demo && m_sysRoot == "/" && hasLocalMachine(); }
    bool hasLocalMachine() const
    {
        return m_commands.empty() || m_keepsLocal || m_demo || m_sysRootOption->count() > 0;
    }

private:
    Hardware plainHardware() const;
    std::filesystem::path root() const;

    std::string m_sysRoot = "/";
    const CLI::Option* m_sysRootOption = nullptr;
    bool m_demo = false;
    std::vector<std::string> m_commands;
    std::vector<std::string> m_meters;
    bool m_keepsLocal = false;
    std::map<std::string, std::string> m_settings;
};

/// Hardware to plan for, which need not be present.
class AbsentHardwareOption {
    Q_DECLARE_TR_FUNCTIONS(countertop::AbsentHardwareOption)

public:
    /// After the options of the sources, which it excludes.
    void addTo(CLI::App& parser);
    /// Null if none was named.
    std::unique_ptr<EventLibrary> library() const;

private:
    const CLI::Option* m_option = nullptr;
};

} // namespace countertop
