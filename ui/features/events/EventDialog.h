#pragma once

#include "models/live/LiveSession.h"
#include "models/view/EventDraft.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;

namespace countertop {

class EventForm;
class EventList;
class RegisterView;

/// Composes a CPU event from its fields, shows the registers that it sets, and adds it to the live timeline.
class EventDialog : public QDialog {
    Q_OBJECT

public:
    EventDialog(LiveSession& live, QWidget* parent);
    ~EventDialog() override;

    /// Adds the event, and stays open for the next.
    void accept() override;

private:
    void fillChoices();
    void buildFrame();
    QBoxLayout* makeEditor();
    void loadLibrary();
    void chooseMachineWith(const CounterId& event);
    void edit(const Counter& event);
    void showId();
    void explain();
    void showMessage(const QString& text, bool isError);
    std::string host() const;

    LiveSession& m_live;
    std::unique_ptr<EventLibrary> m_library;
    EventDraft m_draft;
    QComboBox* m_hardware;
    QComboBox* m_machine;
    EventList* m_events;
    QLabel* m_title;
    QLabel* m_description;
    QScrollArea* m_formArea;
    EventForm* m_form = nullptr;
    RegisterView* m_registers;
    QLineEdit* m_id;
    QLabel* m_message;
    QPushButton* m_add = nullptr;
};

} // namespace countertop
