#pragma once

#include <QDeadlineTimer>
#include <QFrame>
#include <QWidget>

#include <chrono>
#include <functional>

namespace countertop {

struct BannerButton {
    QString label;
    std::function<void()> act;
};

/// Messages above the plots. They never block the window. Each belongs to a tab, and is shown only with that. Good news
/// goes by itself after a while, and the rest stays until it is dismissed, acted on or withdrawn.
class BannerStack : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Info, Warning, Error };

    explicit BannerStack(QWidget* parent = nullptr);

    /// It takes the place of an earlier message with the same text, and good news that of earlier good news.
    /// Messages about one `subject` replace each other too.
    void post(Tone tone, const QString& text, const std::vector<BannerButton>& buttons = {},
              const void* subject = nullptr);
    /// post() is for the tab in front, and this for the first one, which is live.
    void postOnLiveTab(Tone tone, const QString& text, const std::vector<BannerButton>& buttons = {},
                       const void* subject = nullptr);
    /// The newest message is about the tab in front, and follows to no other.
    void pinNewest();
    void withdraw(const void* subject);

    /// The first one that is shown is the live one.
    void showTab(const QWidget* tab);
    /// A new tab is the outcome of what the last few seconds' messages are about, so they move to it.
    void moveRecentTo(const QWidget* tab);
    void forgetTab(const QWidget* tab);
    bool hasTroubleOn(const QWidget* tab) const;

    /// Those that are shown.
    QStringList messages() const;

    /// How long good news stays.
    static inline std::chrono::milliseconds goodNewsTime{20'000};

signals:
    void changed();

private:
    struct Banner {
        Tone tone;
        QString text;
        QWidget* widget;
        const void* subject;
        const QWidget* tab;
        QDeadlineTimer isRecentUntil; ///< Expired for one that is pinned.
    };

    QFrame* makeBanner(Tone tone, const QString& text, const std::vector<BannerButton>& buttons);
    void add(Banner banner, const std::vector<BannerButton>& buttons);
    void dismissIf(const std::function<bool(const Banner&)>& matches);

    const QWidget* m_liveTab = nullptr;
    const QWidget* m_tab = nullptr;
    std::vector<Banner> m_banners;
};

} // namespace countertop
