#include "history/history_dialog.h"

#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "document/backup_file.h"
#include "document/document.h"
#include "history/side_by_side.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace history {
namespace {

using common::grid;

QString describe(const document::Version& version) {
    const QStringList occasions{HistoryDialog::tr("opened"),
                                HistoryDialog::tr("saved"),
                                HistoryDialog::tr("run"),
                                HistoryDialog::tr("before a merge"),
                                HistoryDialog::tr("never saved"),
                                HistoryDialog::tr("saved over"),
                                HistoryDialog::tr("before the game wrote")};
    const QDate day = version.time.date();
    const QString date =
        day == QDate::currentDate() ? HistoryDialog::tr("Today") : QLocale().toString(day, QLocale::ShortFormat);
    return HistoryDialog::tr("%1 %2, %3")
        .arg(date, version.time.toString("HH:mm:ss"), occasions[static_cast<int>(version.occasion)]);
}

} // namespace

HistoryDialog::HistoryDialog(document::Document& document, QList<document::Version> versions, QWidget* parent)
    : QDialog(parent), m_document(document), m_versions(std::move(versions)), m_versionList(new QListWidget),
      m_changeList(new QListWidget), m_sides(new SideBySide(tr("Then"), tr("Now"))), m_status(new QLabel),
      m_part(new QPushButton(tr("Bring Back This &Part"))), m_whole(new QPushButton(tr("Bring Back the &Whole Cart"))) {
    setWindowTitle(tr("History of %1").arg(document.name()));
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    common::setLook(m_status, "tone", "muted");
    auto* close = new QPushButton(tr("&Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_status, 1);
    for (QPushButton* button : {m_part, m_whole, close}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* lists = new QVBoxLayout;
    lists->setSpacing(2 * grid);
    for (const auto& [list, title] :
         {std::pair(m_versionList, tr("Versions")), std::pair(m_changeList, tr("Changed since"))}) {
        list->setAccessibleName(title);
        list->setFixedWidth(58 * grid);
        lists->addWidget(new QLabel(title));
        lists->addWidget(list, 1);
    }
    auto* layout = new QGridLayout(this);
    layout->setSpacing(3 * grid);
    layout->addLayout(lists, 0, 0);
    layout->addWidget(m_sides, 0, 1);
    layout->addLayout(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    resize(280 * grid, 150 * grid);

    connect(m_versionList, &QListWidget::currentRowChanged, this, &HistoryDialog::showVersion);
    connect(m_changeList, &QListWidget::currentRowChanged, this, &HistoryDialog::showChange);
    connect(m_part, &QPushButton::clicked, this, [this] {
        const compare::Change& change = m_changes.at(m_changeList->currentRow());
        bringBack(compare::withoutChange(change, m_then, m_now), common::translated(change.part.title()));
    });
    connect(m_whole, &QPushButton::clicked, this, [this] { bringBack(m_then, tr("the whole cart")); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    for (const document::Version& version : std::as_const(m_versions))
        m_versionList->addItem(describe(version));
    showVersion();
    m_versionList->setCurrentRow(0);
    if (m_changes.empty() && m_versions.size() > 1)
        m_versionList->setCurrentRow(1);
}

void HistoryDialog::showVersion() {
    m_changeList->clear();
    m_changes.clear();
    m_status->setText(tr("Each save and each run leaves a version here."));
    if (const int row = m_versionList->currentRow(); row >= 0) {
        try {
            m_then = document::BackupFile::read(m_versions[row].file).content;
            m_now = m_document.openCart().content();
            m_changes = compare::changesBetween(m_then, m_now);
            m_status->setText(m_changes.empty() ? tr("This version is the same as the cart is now.") : QString());
        } catch (const cart::Error& error) {
            m_status->setText(common::translated(error.message()));
        }
    }
    for (const compare::Change& change : m_changes)
        m_changeList->addItem(common::shownMessage(change.part.title()));
    m_whole->setEnabled(!m_changes.empty());
    showChange(-1);
    m_changeList->setCurrentRow(0);
}

void HistoryDialog::showChange(int row) {
    m_part->setEnabled(row >= 0);
    m_sides->clear();
    if (row < 0)
        return;
    const compare::Change& change = m_changes.at(row);
    m_sides->showPart(change.part, {&m_then, &m_now}, {change.before.value_or(""), change.after.value_or("")});
}

void HistoryDialog::bringBack(const compare::CartContent& content, const QString& what) {
    m_document.openCart().take(content, tr("Bring Back %1").arg(what));
    showVersion();
    m_status->setText(tr("Brought back %1. Undo takes it away again.").arg(what));
}

} // namespace history
