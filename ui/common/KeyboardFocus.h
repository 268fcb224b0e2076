#pragma once

#include <QObject>
#include <QPointer>

namespace countertop {

class FocusRing;

/// Goes along with the focus, in the window and in its dialogs. It shows where the focus is once the keyboard has moved
/// it, works Tab, F1 and splitters, and keeps the window's one-key shortcuts from the keys that a control needs.
class KeyboardFocus final : public QObject {
public:
    /// The name of a property by which a widget of ours keeps the arrow keys, Home and End for itself.
    static constexpr auto needsArrowKeys = "needsArrowKeys";

    explicit KeyboardFocus(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QWidget* focused);

    QPointer<QWidget> m_focused;
    QPointer<FocusRing> m_ring;
};

} // namespace countertop
