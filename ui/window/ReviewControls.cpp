#include "ui/window/ReviewControls.h"

#include "acquisition/stream/StreamFormat.h"
#include "models/live/LiveSession.h"
#include "models/session/Annotations.h"
#include "ui/common/Icons.h"
#include "ui/page/SessionPage.h"
#include "ui/review/ReviewPanel.h"
#include "ui/timeline/PlotArea.h"
#include "ui/window/KeyedAction.h"
#include "ui/window/SessionSaving.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>

namespace countertop {

ReviewControls::ReviewControls(QMainWindow& window, LiveSession& live, SessionSaving& saving)
    : QObject(&window)
    , m_window(window)
    , m_live(live)
    , m_saving(saving)
    , m_inbox([this](const SessionEdit& edit) { return takeMark(edit); })
{
    m_panel = add(tr("Review &Panel"), "review", {Qt::Key_R},
                  [this] { m_page->panel().setVisible(m_page->panel().isHidden()); });
    m_panel->setCheckable(true);
    m_panel->setIconVisibleInMenu(false);
    add(tr("Ne&xt Kind of Review"), {}, {Qt::Key_T}, [this] { m_page->panel().showNextTab(); });
    m_copy = add(tr("&Copy for a Spreadsheet"), "copy", {QKeySequence::Copy}, [this] {
        // Unlike a field, a label does not claim the key for its selected text.
        if (const auto* label = qobject_cast<QLabel*>(QApplication::focusWidget()); label != nullptr)
            QApplication::clipboard()->setText(label->hasSelectedText() ? label->selectedText() : label->text());
        else
            m_page->panel().copy();
    });
    addSeparator();
    addSelectionActions();
    addSeparator();
    addMarkerActions();
}

void ReviewControls::addSelectionActions()
{
    add(tr("Select &What Is in View"), {}, {QKeySequence::SelectAll}, [this] {
        m_page->view().select(m_page->view().range());
        m_page->panel().show();
    });
    add(tr("Begin Earlier"), {}, {tr("Ctrl+Left")}, [this] { moveEdge(&TimeRange::begin, -1); });
    add(tr("Begin Later"), {}, {tr("Ctrl+Right")}, [this] { moveEdge(&TimeRange::begin, 1); });
    add(tr("End Earlier"), {}, {tr("Shift+Left")}, [this] { moveEdge(&TimeRange::end, -1); });
    add(tr("End Later"), {}, {tr("Shift+Right")}, [this] { moveEdge(&TimeRange::end, 1); });
    addSeparator();
    m_forSelection = {
        add(tr("&Zoom to the Range"), "zoom-range", {Qt::Key_Z},
            [this] { m_page->view().show(m_page->view().reviewed()); }),
        add(tr("&Name the Range…"), "tag", {Qt::Key_N}, [this] { nameRange(); }),
        add(tr("&Save the Range as a Session…"), "save", {tr("Ctrl+Shift+S")}, [this] { m_saving.saveRange(*m_page); }),
        add(tr("C&lear the Selection"), {}, {Qt::Key_Escape}, [this] { m_page->view().select({}); }),
    };
}

void ReviewControls::addMarkerActions()
{
    add(tr("Add a &Marker"), {}, {Qt::Key_M}, [this] {
        const Viewport& view = m_page->view();
        const TimelineState& state = m_page->plotArea().stack().state();
        // A mouse may just be lying there.
        if (view.isFollowing() && !m_page->plotArea().keyboardCrosshair()) {
            m_live.sampler().readNow();
            m_live.fetch();
            addMarkerAt(view.session().range().end);
        } else if (state.pointer) {
            addMarkerAt(state.time.timeAt(state.pointer->x()));
        } else {
            addMarkerAt(view.reviewed().begin + view.reviewed().length() / 2);
        }
    });
    m_undo = add(tr("&Undo"), {}, {QKeySequence::Undo}, [this] { m_page->editor().undo(); });
    m_redo = add(tr("&Redo"), {}, {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, [this] { m_page->editor().redo(); });
}

QAction* ReviewControls::add(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                             const std::function<void()>& act)
{
    QAction* action = makeKeyedAction(text, icon, keys, this);
    connect(action, &QAction::triggered, this, act);
    m_all << action;
    return action;
}

void ReviewControls::addSeparator()
{
    m_all << new QAction(this);
    m_all.last()->setSeparator(true);
}

void ReviewControls::fill(QMenu& menu) const
{
    menu.addActions(m_all);
}

void ReviewControls::adopt(SessionPage& page)
{
    auto* close = new QAction(themedIcon("close"), tr("Close the Panel (R)"), &page);
    connect(close, &QAction::triggered, &page.panel(), &QWidget::hide);
    page.panel().addButtons(m_forSelection.first(3) << m_copy << close);

    connect(&page.panel(), &ReviewPanel::visibilityChanged, this, &ReviewControls::showState);
    connect(&page.panel(), &ReviewPanel::copied, this,
            [this] { m_window.statusBar()->showMessage(tr("Copied; paste it into a spreadsheet."), 3000); });
    connect(&page.view(), &Viewport::selectionChanged, this, &ReviewControls::showState);
    connect(&page.plotArea(), &PlotArea::menuRequested, this, &ReviewControls::showMenu);
    connect(&page.plotArea(), &PlotArea::renameRequested, this, &ReviewControls::rename, Qt::QueuedConnection);
    connect(&page.editor(), &SessionEditor::changed, &page, [this] { showState(); });
}

void ReviewControls::setPage(SessionPage& page)
{
    m_page = &page;
    showState();
}

void ReviewControls::showState()
{
    if (m_page.isNull())
        return;
    m_panel->setChecked(!m_page->panel().isHidden());
    for (QAction* action : std::as_const(m_forSelection))
        action->setEnabled(m_page->view().selection().has_value());
    const SessionEditor& editor = m_page->editor();
    m_undo->setEnabled(!editor.undoAction().isEmpty());
    m_undo->setText(tr("&Undo %1").arg(editor.undoAction()).trimmed());
    m_redo->setEnabled(!editor.redoAction().isEmpty());
    m_redo->setText(tr("&Redo %1").arg(editor.redoAction()).trimmed());
}

void ReviewControls::showMenu(QPoint position, Timestamp time, const std::optional<Marker>& marker)
{
    auto* menu = new QMenu(m_page);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (marker) {
        menu->addAction(tr("&Rename…"), this, [this, named = *marker] { rename(named); });
        menu->addAction(tr("&Delete"), this, [this, named = *marker] { m_page->editor().removeMarkers({named}); });
    } else {
        menu->addAction(tr("Add a &Marker Here"), this, [this, time] { addMarkerAt(time); });
        menu->addSeparator();
        menu->addActions(m_forSelection);
        emit fillingMenu(*menu);
    }
    menu->popup(position);
}

void ReviewControls::moveEdge(Timestamp TimeRange::* edge, int steps)
{
    m_page->view().moveSelectionEdge(edge, steps);
    m_page->panel().show();
}

void ReviewControls::addMarkerAt(Timestamp time)
{
    const Session& session = m_page->view().session();
    m_page->editor().addMarker(
        {std::max(time, session.range().begin), unusedMarkerText(session, "Marker %1").toStdString()});
}

MarkOutcome ReviewControls::takeMark(const SessionEdit& edit)
{
    // So that no sample lies across a range's edge.
    m_live.sampler().readNow();
    m_live.fetch();
    m_live.editor()->apply(edit);
    return m_live.recorder() != nullptr ? MarkOutcome::Recorded : MarkOutcome::InLiveViewOnly;
}

void ReviewControls::nameRange()
{
    const TimeRange range = m_page->view().reviewed();
    const QString name = askForName(tr("Name the Range"), unusedMarkerText(m_page->view().session(), tr("Range %1")));
    if (!name.isEmpty())
        m_page->editor().addMarker({range.begin, name.toStdString(), range.length()});
}

void ReviewControls::rename(const Marker& marker)
{
    const QString name = askForName(tr("Rename"), QString::fromStdString(marker.text));
    if (!name.isEmpty())
        m_page->editor().replaceMarker(marker, {marker.time, name.toStdString(), marker.length});
}

QString ReviewControls::askForName(const QString& title, const QString& suggestion)
{
    QInputDialog dialog(&m_window);
    dialog.setWindowTitle(title);
    dialog.setLabelText(tr("&Name:"));
    dialog.setTextValue(suggestion);
    dialog.findChild<QLineEdit*>()->setMaxLength(longestMarker);
    dialog.resize(380, dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
}

} // namespace countertop
