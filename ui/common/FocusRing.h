#pragma once

#include <QWidget>

namespace countertop {

/// Lies over the widget that has the keyboard's focus, and is its child.
class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& focused);

    /// After the widget has changed its size.
    void fit();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_isTint; ///< Where an outline would run through text, or has no room.
};

} // namespace countertop
