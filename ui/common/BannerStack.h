#pragma once

#include <QWidget>

#include <functional>

namespace countertop {

struct BannerButton {
    QString label;
    std::function<void()> act;
};

/// Messages above the plots. They never block the window, and stay until they are dismissed or acted on.
class BannerStack : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Info, Warning, Error };

    explicit BannerStack(QWidget* parent = nullptr);

    /// It takes the place of an earlier message with the same text, and good news that of earlier good news.
    /// Messages about one `subject` replace each other too.
    void post(Tone tone, const QString& text, const std::vector<BannerButton>& buttons = {},
              const void* subject = nullptr);
    void withdraw(const void* subject);

    QStringList messages() const;

private:
    struct Banner {
        Tone tone;
        QString text;
        QWidget* widget;
        const void* subject;
    };

    void dismissIf(const std::function<bool(const Banner&)>& matches);

    std::vector<Banner> m_banners;
};

} // namespace countertop
