#include "ui/window/ManualWindow.h"

#include "ui/common/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace countertop {
namespace {

constexpr int widestManualPicture = 820;

QString anchorOfHeading(const QString& heading)
{
    static const QRegularExpression dropped(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

class ManualPages final : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.scaledToWidth(std::min(picture.width(), widestManualPicture), Qt::SmoothTransformation);
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(20);
        styleTables();
        styleCode();
        // Qt gives the headings of Markdown neither room nor anchors.
        QTextBlock wanted;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(block.position() == 0 ? 0 : 22);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
                wanted = anchorOfHeading(block.text()) == name.fragment() ? block : wanted;
            }
        }
        if (wanted.isValid()) {
            const int top = qRound(document()->documentLayout()->blockBoundingRect(wanted).top());
            verticalScrollBar()->setMaximum(std::max(verticalScrollBar()->maximum(), top));
            verticalScrollBar()->setValue(top);
        }
    }

private:
    /// Qt sets a listing like any other paragraph, and lets a long line of it widen the page.
    void styleCode() const
    {
        const auto isCode = [](const QTextBlock& block) {
            return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        };
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (!isCode(block))
                continue;
            QTextBlockFormat format = block.blockFormat();
            format.setBackground(Theme::current().window);
            format.setNonBreakableLines(false);
            format.setTopMargin(isCode(block.previous()) ? 0 : 8);
            format.setBottomMargin(isCode(block.next()) ? 0 : 10);
            QTextCursor(block).setBlockFormat(format);
        }
    }

    void styleTables() const
    {
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(Theme::current().border);
                format.setCellPadding(6);
                format.setTopMargin(8);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
    }
};

} // namespace

ManualWindow::ManualWindow(const QString& folder, const QString& page, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = new ManualPages;
    pages->setObjectName("manual");
    pages->setAccessibleName(windowTitle());
    pages->setOpenExternalLinks(true);
    auto* back = new QPushButton(tr("&Back"));
    back->setEnabled(false);
    auto* contents = new QPushButton(tr("&Contents"));
    const QUrl home = QUrl::fromLocalFile(QDir::cleanPath(folder) + '/');
    connect(back, &QPushButton::clicked, pages, &QTextBrowser::backward);
    connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(contents, &QPushButton::clicked, pages,
            [pages, home] { pages->setSource(home.resolved(QUrl("docs/README.md"))); });

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {back, contents}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(buttons);
    rows->addWidget(pages, 1);
    resize(QSize(widestManualPicture + 90, 800).boundedTo(screen()->availableSize() * 0.92));
    show();
    pages->setFocus();

    if (const QUrl first = home.resolved(QUrl(page)); QFileInfo::exists(first.toLocalFile()))
        pages->setSource(first);
    else
        pages->setPlainText(tr("The manual is not installed; it belongs in %1.").arg(home.toLocalFile()));
}

} // namespace countertop
