#pragma once

#include "acquisition/stream/StreamDecoder.h"
#include "models/remote/MeterSpec.h"
#include "models/remote/Shell.h"

#include <QTimer>

#include <map>

namespace countertop {

/// Takes one reading from a meter, to show that it works. It never has it power anything.
class MeterTrial : public QObject {
    Q_OBJECT

public:
    explicit MeterTrial(const MeterSpec& spec);
    ~MeterTrial() override;

signals:
    /// Once, with what was read or with the reason, and after the meter has been let go.
    void finished(const QString& text, bool hasFailed);

private:
    void read();
    void finish(const QString& text, bool hasFailed);

    Subprocess m_process;
    QTimer m_timeout;
    StreamDecoder m_decoder;
    std::map<CounterIndex, double> m_values;
};

} // namespace countertop
