#include "ui/features/measure/MeasureDialog.h"

#include "models/base/Error.h"
#include "models/base/System.h"
#include "ui/common/Labels.h"
#include "ui/common/Preferences.h"
#include "ui/common/Theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStyle>

namespace countertop {
namespace {

/// Of "n = 1..8; mode = fast,small".
std::vector<Sweep> sweepsIn(const QString& text)
{
    static const QRegularExpression range(R"(\A(-?[\d.]*\d)\s*\.\.\s*(-?[\d.]*\d)\z)");
    static const QRegularExpression comma(R"(\s*,\s*)");
    std::vector<Sweep> sweeps;
    for (const QString& part : text.split(';')) {
        if (part.trimmed().isEmpty())
            continue;
        const QString name = part.section('=', 0, 0).trimmed();
        QString values = part.section('=', 1).trimmed();
        const QRegularExpressionMatch ends = range.match(values);
        sweeps.push_back(ends.hasMatch() ? Sweep::ofRange(name, ends.captured(1), ends.captured(2), "1")
                                         : Sweep::ofList(name, values.replace(comma, ",")));
    }
    return sweeps;
}

QSpinBox* countBox(int least, int value)
{
    auto* box = new QSpinBox;
    box->setRange(least, 100'000);
    box->setValue(value);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setObjectName("count");
    return box;
}

} // namespace

MeasureDialog::MeasureDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent)
    , m_preferences(preferences)
    , m_commands(new QPlainTextEdit(preferences.lastMeasurement().commands))
    , m_sweep(new QLineEdit(preferences.lastMeasurement().sweep))
    , m_folder(new QLineEdit(preferences.lastMeasurement().folder))
    , m_preparation(new QLineEdit(preferences.lastMeasurement().preparation))
    , m_repeats(countBox(1, preferences.lastMeasurement().repeats))
    , m_warmups(countBox(0, preferences.lastMeasurement().warmups))
    , m_stacks(new QCheckBox(tr("Sample s&tacks, to see which functions spend the joules")))
    , m_status(plainLabel("status"))
{
    setWindowTitle(tr("Measure a Command"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_commands->setObjectName("commands");
    m_commands->setTabChangesFocus(true);
    m_commands->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_commands->setPlaceholderText(tr("One for each line, such as: make -j{n}"));
    m_sweep->setObjectName("sweep");
    m_sweep->setPlaceholderText(tr("Optional, such as: n = 1..8; mode = fast, small"));
    m_folder->setObjectName("folder");
    m_stacks->setObjectName("stacks");
    m_stacks->setChecked(preferences.lastMeasurement().samplesStacks);
    if (!systemCan(Ability::SampleStacks))
        m_stacks->hide();
    m_preparation->setPlaceholderText(tr("Optional and not measured, such as: make clean"));
    for (QWidget* code : std::array<QWidget*, 3>{m_commands, m_sweep, m_preparation})
        code->setFont(codeFont());
    m_commands->setFixedHeight(5 * m_commands->fontMetrics().lineSpacing() + 16);
    buildForm();

    connect(m_commands, &QPlainTextEdit::textChanged, this, &MeasureDialog::showSummary);
    for (const QLineEdit* edit : {m_sweep, m_folder, m_preparation})
        connect(edit, &QLineEdit::textChanged, this, &MeasureDialog::showSummary);
    connect(m_repeats, &QSpinBox::valueChanged, this, &MeasureDialog::showSummary);
    showSummary();
    m_commands->setFocus();
}

void MeasureDialog::buildForm()
{
    auto* buttons = new QDialogButtonBox;
    m_start = buttons->addButton(tr("&Measure"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("primary");
    m_start->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &MeasureDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MeasureDialog::reject);

    auto* browse = new QPushButton(tr("Ch&oose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, windowTitle(), m_folder->text());
            !folder.isEmpty())
            m_folder->setText(folder);
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 20, 20, 16);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    const auto add = [&](const QString& text, QWidget* field, int row, int column, int columns) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        label->setMinimumHeight(m_sweep->sizeHint().height());
        grid->addWidget(label, row, column, Qt::AlignTop);
        grid->addWidget(field, row, column + 1, 1, columns);
    };
    add(tr("&Commands"), m_commands, 0, 0, 5);
    add(tr("&Sweep"), m_sweep, 1, 0, 5);
    add(tr("&Before each run"), m_preparation, 2, 0, 5);
    add(tr("&Folder"), m_folder, 3, 0, 4);
    grid->addWidget(browse, 3, 5);
    add(tr("&Runs"), m_repeats, 4, 0, 1);
    add(tr("&Warm-ups"), m_warmups, 4, 2, 1);
    grid->addWidget(m_stacks, 5, 1, 1, 5);
    grid->addWidget(m_status, 6, 1, 1, 5);
    grid->addWidget(buttons, 7, 0, 1, 6);
    grid->setColumnStretch(4, 1);
    grid->setRowStretch(6, 1);
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setMinimumWidth(widthOfLetters(100));
}

RunPlan MeasureDialog::plan() const
{
    RunPlan plan{.warmups = m_warmups->value(), .repeats = m_repeats->value(), .folder = m_folder->text().trimmed()};
    if (m_stacks->isChecked())
        plan.stacks = {StackTarget::Type::NextPrograms};
    if (plan.folder == "~" || plan.folder.startsWith("~/"))
        plan.folder.replace(0, 1, QDir::homePath());
    for (const QString& line : m_commands->toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty())
            plan.entries.emplace_back(RunPlan::Entry::forShell(line.trimmed())).preparation =
                m_preparation->text().trimmed();
    }
    if (!plan.entries.empty())
        plan.sweep(sweepsIn(m_sweep->text()));
    return plan;
}

void MeasureDialog::showSummary()
{
    std::size_t commands = 0;
    QString error;
    try {
        commands = plan().entries.size();
    } catch (const Error& fault) {
        error = fault.message();
    }
    const QString summary = commands > 1 ? tr("%1 commands take turns, for %2 measured runs in all.")
                                               .arg(commands)
                                               .arg(commands * m_repeats->value())
                                         : tr("Several commands take turns, and are then compared.");
    showStatus(error.isEmpty() ? summary + ' ' + tr("Leave the machine alone meanwhile.") : error, !error.isEmpty());
    m_start->setEnabled(commands > 0);
}

void MeasureDialog::showStatus(const QString& text, bool isError)
{
    m_status->setText(text);
    m_status->setForegroundRole(QPalette::PlaceholderText);
    m_status->setProperty("error", isError);
    style()->polish(m_status);
}

void MeasureDialog::accept()
{
    if (const QString folder = plan().folder; !QFileInfo(folder).isDir()) {
        showStatus(tr("There is no folder '%1'; choose the one to run in.").arg(folder), true);
        return;
    }
    m_preferences.setLastMeasurement({m_commands->toPlainText(), m_sweep->text(), m_preparation->text(),
                                      m_folder->text(), m_repeats->value(), m_warmups->value(), m_stacks->isChecked()});
    QDialog::accept();
}

} // namespace countertop
