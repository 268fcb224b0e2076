#pragma once

#include "app/options/Options.h"
#include "models/storage/SessionMirror.h"

namespace countertop {

/// The file of `run -o`, which is written between the runs so that it adds nothing to them.
class RunsFile {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunsFile)

public:
    RunsFile(const OutputOptions& output, const Selection& listed, Duration interval);

    void keepFinishedRuns(std::size_t runs, const std::function<Session()>& soFar);

    /// Hours of runs are not to be lost for a file that cannot be written, so this throws nothing.
    bool finish(const Session& session);

private:
    QString m_path;
    std::optional<SessionMirror> m_mirror;
    Timestamp m_lastUpdate;
};

} // namespace countertop
