#include "ui/features/import/LogDialog.h"

#include "models/base/Language.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "models/import/OpenLogs.h"
#include "ui/common/Choices.h"
#include "ui/common/Theme.h"
#include "ui/common/Waiting.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>
#include <QTreeWidget>

namespace countertop {
namespace {

constexpr auto unitsOfTime = "s ms µs ns min h";
constexpr auto unitsOfValues =
    "W mW µW kW MW J mJ µJ MJ Wh mWh kWh MWh % °C °F Hz kHz MHz GHz V mV A mA s ms µs ns min h "
    "B kB KiB MB MiB GB GiB B/s kB/s MB/s FPS RPM dBm";

constexpr std::size_t valuesInPreview = 6;
constexpr qsizetype longestShownCell = 80;

struct MeaningWords {
    const char* name;
    const char* hint;
};

/// In the order of Meaning.
constexpr std::array<MeaningWords, 7> meaningWords{{
    {QT_TRANSLATE_NOOP("countertop::LogDialog", "Level"),
     QT_TRANSLATE_NOOP("countertop::LogDialog", "It held since the row before, like watts or a load.")},
    {QT_TRANSLATE_NOOP("countertop::LogDialog", "Amount"),
     QT_TRANSLATE_NOOP("countertop::LogDialog", "It accrued since the row before, like joules or events.")},
    {QT_TRANSLATE_NOOP("countertop::LogDialog", "Running total"),
     QT_TRANSLATE_NOOP("countertop::LogDialog", "It only rises, like a meter's reading.")},
    {QT_TRANSLATE_NOOP("countertop::LogDialog", "Yes or no"),
     QT_TRANSLATE_NOOP("countertop::LogDialog", "Zero is no. It is drawn as a lane.")},
    {QT_TRANSLATE_NOOP("countertop::LogDialog", "Limit"),
     QT_TRANSLATE_NOOP("countertop::LogDialog", "A cap, which is never totalled.")},
    {QT_TRANSLATE_NOOP("countertop::LogDialog", "Left out"),
     QT_TRANSLATE_NOOP("countertop::LogDialog", "It becomes no counter.")},
    {QT_TRANSLATE_NOOP("countertop::LogDialog", "Row's length"),
     QT_TRANSLATE_NOOP("countertop::LogDialog", "How long its row lasts. Between rows there may be gaps.")},
}};

QComboBox* logChoiceBox(const char* name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    styleChoices(*box);
    box->setMaxVisibleItems(16);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    return box;
}

QString shownCell(const std::string& text)
{
    return printable(QString::fromStdString(text).left(longestShownCell));
}

/// The first entry of such a box leaves the choice to the importer.
template <typename Choice>
std::optional<Choice> choiceIn(const QComboBox& box)
{
    return box.currentIndex() > 0 ? std::optional(static_cast<Choice>(box.currentIndex() - 1)) : std::nullopt;
}

template <typename Choice>
void showChoice(QComboBox& box, const QStringList& names, std::optional<Choice> choice)
{
    box.addItems(names);
    box.setCurrentIndex(choice ? static_cast<int>(*choice) + 1 : 0);
}

LogPreview previewBehindDialog(QWidget* parent, const QString& path, const ImportOptions& options)
{
    return doBehindDialog(parent, readingText(path), [path, options] { return previewLog(path, options); })
        .value_or(LogPreview());
}

} // namespace

LogDialog::LogDialog(const QString& path, ImportOptions options, QString problem, QWidget* parent)
    : QDialog(parent)
    , m_path(path)
    , m_options(std::move(options))
    , m_laterProblem(std::move(problem))
    , m_preview(previewBehindDialog(parent, path, m_options))
    , m_timeColumn(logChoiceBox("timeColumn"))
    , m_interval(new QLineEdit)
    , m_dateOrder(logChoiceBox("dateOrder"))
    , m_decimalMark(logChoiceBox("decimalMark"))
    , m_encoding(logChoiceBox("encoding"))
    , m_columns(new QTreeWidget)
    , m_unit(logChoiceBox("unit"))
    , m_meaning(logChoiceBox("kind"))
    , m_meaningHint(new QLabel)
    , m_status(new QLabel)
{
    setWindowTitle(tr("Read %1").arg(QFileInfo(path).fileName()));
    fillChoices();
    buildForm();
    showColumns();
    showStatus(m_preview.problem.isEmpty() ? m_laterProblem : m_preview.problem);

    m_typingTimer.setSingleShot(true);
    connect(&m_typingTimer, &QTimer::timeout, this, &LogDialog::takeTableChoices);
    connect(m_interval, &QLineEdit::textEdited, this, [this] { m_typingTimer.start(300ms); });
    for (const QComboBox* box : {m_timeColumn, m_dateOrder, m_decimalMark})
        connect(box, &QComboBox::currentIndexChanged, this, &LogDialog::takeTableChoices);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &LogDialog::takeEncoding);
    connect(m_columns, &QTreeWidget::itemSelectionChanged, this, &LogDialog::showSelected);
    connect(m_unit, &QComboBox::activated, this, [this] {
        changeSelected([this](ColumnChoice& choice) { choice.unit = m_unit->currentData().toString().toStdString(); });
    });
    connect(m_meaning, &QComboBox::activated, this, [this](int meaning) {
        changeSelected([=](ColumnChoice& choice) { choice.meaning = static_cast<Meaning>(meaning); });
    });
}

void LogDialog::fillTimeColumns()
{
    const QSignalBlocker quiet(m_timeColumn);
    m_timeColumn->clear();
    m_timeColumn->addItem(tr("Automatic"));
    for (const LogColumn& column : m_preview.table.columns) {
        m_timeColumn->addItem(shownCell(column.heading), QString::fromStdString(column.heading));
        if (column.heading == m_options.timeColumn)
            m_timeColumn->setCurrentIndex(m_timeColumn->count() - 1);
    }
}

void LogDialog::fillChoices()
{
    fillTimeColumns();
    m_encoding->addItem(tr("Automatic"));
    QByteArrayList encodings = QByteArray("UTF-8 UTF-16LE UTF-16BE Windows-1250 Windows-1251 Windows-1252 Windows-1253 "
                                          "Windows-1254 Windows-1257 GBK Big5 Shift_JIS EUC-KR")
                                   .split(' ');
    if (!m_options.encoding.isEmpty() && !encodings.contains(m_options.encoding))
        encodings << m_options.encoding;
    for (const QByteArray& name : std::as_const(encodings))
        m_encoding->addItem(name, name);
    m_encoding->setCurrentIndex(static_cast<int>(encodings.indexOf(m_options.encoding)) + 1);
    m_interval->setObjectName("interval");
    m_interval->setPlaceholderText(tr("Such as 250ms"));
    if (m_options.interval)
        m_interval->setText(numberToEdit(toSeconds(*m_options.interval)) + 's');
    showChoice(*m_dateOrder, {tr("Automatic"), tr("Day first"), tr("Month first")}, m_options.dateOrder);
    showChoice(*m_decimalMark, {tr("Automatic"), tr("Point"), tr("Comma")}, m_options.decimalMark);

    for (const MeaningWords& words : meaningWords)
        m_meaning->addItem(tr(words.name));
}

void LogDialog::buildForm()
{
    const auto labelFor = [](QWidget* field, const QString& text) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        return label;
    };
    auto* ofTable = new QGridLayout;
    ofTable->setHorizontalSpacing(12);
    ofTable->setVerticalSpacing(4);
    const std::array<std::pair<QWidget*, QString>, 5> fields{{{m_timeColumn, tr("&Time column")},
                                                              {m_interval, tr("Time between &rows")},
                                                              {m_dateOrder, tr("&Date order")},
                                                              {m_decimalMark, tr("Decimal &mark")},
                                                              {m_encoding, tr("&Encoding")}}};
    for (int column = 0; const auto& [field, text] : fields) {
        ofTable->addWidget(labelFor(field, text), 0, column);
        ofTable->addWidget(field, 1, column);
        ofTable->setColumnStretch(column, column < 2 ? 3 : 2);
        ++column;
    }

    m_columns->setObjectName("logColumns");
    m_columns->setAccessibleName(tr("The log's columns"));
    m_columns->setHeaderLabels({tr("Column"), tr("Unit"), tr("Kind"), tr("First values")});
    m_columns->setRootIsDecorated(false);
    m_columns->setUniformRowHeights(true);
    m_columns->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_columns->header()->setSectionsMovable(false);
    for (int column = 0; const int characters : {38, 12, 17})
        m_columns->setColumnWidth(column++, widthOfLetters(characters));

    m_meaningHint->setObjectName("hint");
    m_meaningHint->setMinimumWidth(1);
    m_meaningHint->setWordWrap(true);
    auto* ofSelected = new QHBoxLayout;
    ofSelected->addWidget(labelFor(m_unit, tr("&Unit")));
    ofSelected->addWidget(m_unit);
    ofSelected->addSpacing(8);
    ofSelected->addWidget(labelFor(m_meaning, tr("&Kind")));
    ofSelected->addWidget(m_meaning);
    ofSelected->addSpacing(4);
    ofSelected->addWidget(m_meaningHint, 1);

    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox;
    m_open = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);
    m_open->setObjectName("primary");
    m_open->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &LogDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &LogDialog::reject);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(20, 18, 20, 16);
    rows->setSpacing(12);
    rows->addWidget(m_status);
    rows->addLayout(ofTable);
    rows->addWidget(m_columns, 1);
    rows->addLayout(ofSelected);
    rows->addWidget(buttons);
    resize(widthOfLetters(120), 540);
}

void LogDialog::accept()
{
    if (m_typingTimer.isActive())
        takeTableChoices();
    if (m_open->isEnabled())
        QDialog::accept();
}

void LogDialog::takeTableChoices()
{
    m_typingTimer.stop();
    const QString interval = m_interval->text().trimmed();
    m_options.interval = parseClock(interval);
    if (!interval.isEmpty() && m_options.interval.value_or(0s) == 0s) {
        m_options.interval.reset();
        showStatus(tr("“%1” is no length of time; write it like 250ms, 10s or 1.5min.").arg(m_interval->text()));
        return;
    }
    m_options.timeColumn.reset();
    if (m_timeColumn->currentIndex() > 0)
        m_options.timeColumn = m_timeColumn->currentData().toString().toStdString();
    m_options.dateOrder = choiceIn<DateOrder>(*m_dateOrder);
    m_options.decimalMark = choiceIn<DecimalMark>(*m_decimalMark);
    refresh();
}

void LogDialog::takeEncoding()
{
    // The other choices name columns by headings, which are spelled differently now.
    m_options.encoding = m_encoding->currentData().toByteArray();
    m_options.timeColumn.reset();
    m_options.columns.clear();
    refresh();
    fillTimeColumns();
}

void LogDialog::changeSelected(const std::function<void(ColumnChoice&)>& change)
{
    for (const QModelIndex& row : m_columns->selectionModel()->selectedRows())
        change(m_options.columns[m_preview.table.columns.at(row.row()).heading]);
    takeTableChoices();
}

void LogDialog::refresh()
{
    LogPreview preview = previewBehindDialog(this, m_path, m_options);
    // A choice that is refused outright leaves the table in sight, so that it can be taken back.
    if (preview.table.columns.empty())
        preview.table = m_preview.table;
    m_preview = std::move(preview);
    showColumns();
    showStatus(m_preview.problem);
}

void LogDialog::showColumns()
{
    const auto& [columns, rows, timeColumn] = m_preview.table;
    while (m_columns->topLevelItemCount() > std::ssize(columns))
        delete m_columns->takeTopLevelItem(0);
    while (m_columns->topLevelItemCount() < std::ssize(columns))
        m_columns->addTopLevelItem(new QTreeWidgetItem);

    for (std::size_t i = 0; i < columns.size(); ++i) {
        QStringList values;
        for (std::size_t row = 0; row < std::min(rows.size(), valuesInPreview); ++row)
            values << (i < rows[row].size() && !rows[row][i].empty() ? shownCell(rows[row][i]) : "–");
        const bool isTime = timeColumn == i;
        const bool isLeftOut = !isTime && columns[i].meaning == Meaning::Ignored;
        const QStringList cells{shownCell(columns[i].heading), shownCell(columns[i].unit),
                                isTime ? tr("Time")
                                       : tr(meaningWords.at(static_cast<std::size_t>(columns[i].meaning)).name),
                                values.join("    ")};
        QTreeWidgetItem& item = *m_columns->topLevelItem(static_cast<int>(i));
        for (int column = 0; column < cells.size(); ++column) {
            item.setText(column, cells[column]);
            item.setForeground(column, isLeftOut || column == 3 ? Theme::current().faintText : Theme::current().text);
            item.setFont(column, scaledFont(1, isTime && column < 3 ? QFont::DemiBold : QFont::Normal));
        }
    }
    m_timeColumn->setEnabled(!columns.empty());
    showSelected();
}

void LogDialog::showSelected()
{
    const QModelIndexList selected = m_columns->selectionModel()->selectedRows();
    const bool hasAny = !selected.isEmpty() && selected.first().row() < std::ssize(m_preview.table.columns);
    m_unit->setEnabled(hasAny);
    if (!hasAny) {
        m_unit->setCurrentIndex(-1);
        m_meaning->setCurrentIndex(-1);
        m_meaning->setEnabled(false);
        m_meaningHint->setText(m_preview.table.columns.empty() ? QString() : tr("Select columns to change them."));
        return;
    }
    const auto first = static_cast<std::size_t>(selected.first().row());
    const LogColumn& column = m_preview.table.columns[first];
    const bool isTime = m_preview.table.timeColumn == first;
    m_unit->clear();
    m_unit->addItem(isTime ? tr("None") : tr("Plain count"), QString(""));
    for (const QString& offered : QString(isTime ? unitsOfTime : unitsOfValues).split(' '))
        m_unit->addItem(offered, offered);
    const QString unit = QString::fromStdString(column.unit);
    if (!unit.isEmpty() && m_unit->findData(unit) < 0)
        m_unit->addItem(shownCell(column.unit), unit);
    m_unit->setCurrentIndex(std::max(m_unit->findData(unit), 0));
    m_meaning->setEnabled(!isTime);
    m_meaning->setCurrentIndex(isTime ? -1 : static_cast<int>(column.meaning));
    m_meaningHint->setText(isTime ? tr("Give the unit if the time is a plain number.")
                                  : tr(meaningWords.at(static_cast<std::size_t>(column.meaning)).hint));
}

void LogDialog::showStatus(const QString& problem)
{
    const QString fine = m_preview.isPlainTable
                             ? tr("This table is of no tool that Countertop knows, so its time, units "
                                  "and kinds are guesses. Check them before you open it.")
                             : tr("This is a log of %1.").arg(m_preview.formatName);
    m_status->setText(problem.isEmpty() ? fine
                                        : withoutFlags(QString(problem).replace(m_path, QFileInfo(m_path).fileName())));
    m_status->setProperty("error", !problem.isEmpty());
    m_status->style()->polish(m_status);
    m_open->setEnabled(problem.isEmpty());
}

} // namespace countertop
