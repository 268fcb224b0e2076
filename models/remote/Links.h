#pragma once

#include "models/remote/Link.h"

namespace countertop {

/// All links of one sampler.
class Links : public QObject {
    Q_OBJECT

public:
    explicit Links(Sampler& sampler);
    ~Links() override;

    Link& add(Link::Plan plan);
    /// Connects in turn, so that the first is the first machine and passwords are asked for one at a time. Plain
    /// streams are held until release(). Throws Error, but only warns of a tool that declines while there are other
    /// sources.
    void connectAndWait(std::vector<Link::Plan> plans);
    void release();

    const std::vector<std::unique_ptr<Link>>& all() const { return m_links; }
    /// False if there never was one.
    bool areAllOver() const;

signals:
    void stateChanged(countertop::Link& link);
    void warned(const countertop::Link& link, const QString& text);

private:
    Sampler& m_sampler;
    std::vector<std::unique_ptr<Link>> m_links;
};

} // namespace countertop
