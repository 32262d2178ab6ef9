#include "panels/shipping/ship_dialog.h"

#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "panels/shipping/export_form.h"
#include "panels/shipping/fitting_view.h"
#include "ship/packaging.h"
#include "vm/machine/machine.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedLayout>

namespace shipping {
namespace {

using common::grid;
using common::translated;

QLabel* line(const char* id) {
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QString secondsOf(replay::Tick ticks) {
    return QLocale().toString(static_cast<double>(ticks) / vm::ticksPerSecond, 'f', 1);
}

} // namespace

ShipDialog::ShipDialog(ship::StartCart startCart, const Choices& choices, std::filesystem::path players,
                       QWidget* parent)
    : QDialog(parent), m_startCart(std::move(startCart)), m_players(std::move(players)),
      m_form(new ExportForm(m_startCart, choices, m_players)), m_fitting(new FittingView), m_pages(new QStackedLayout),
      m_outcome(line("outcome")), m_details(line("details")), m_check(line("check")), m_progress(new QProgressBar) {
    setWindowTitle(tr("Export the Game"));
    m_progress->setObjectName("progress");
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    auto* results = new QFrame;
    common::setLook(results, "surface", "base");
    results->setMinimumHeight(5 * fontMetrics().lineSpacing() + 6 * grid);
    auto* lines = new QVBoxLayout(results);
    lines->setSpacing(grid);
    for (QWidget* part : QList<QWidget*>{m_outcome, m_details, m_check, m_progress})
        lines->addWidget(part);
    lines->addStretch();

    auto* buttons = new QDialogButtonBox;
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_close = buttons->addButton(QString(), QDialogButtonBox::RejectRole);
    m_close->setObjectName("close");
    m_reveal = buttons->addButton(tr("Show the Fol&der"), QDialogButtonBox::ResetRole);
    m_browse = buttons->addButton(tr("Open in &Browser"), QDialogButtonBox::ResetRole);
    m_browse->setObjectName("browse");
    m_turn = buttons->addButton(QString(), QDialogButtonBox::ResetRole);
    m_turn->setObjectName("turn");
    connect(m_turn, &QPushButton::clicked, this, [this] { showFitting(m_pages->currentIndex() == 0); });
    connect(m_browse, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_written)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ShipDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ShipDialog::reject);
    connect(m_reveal, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_written).path())); });
    connect(m_form, &ExportForm::changed, this, &ShipDialog::forgetOutcome);
    connect(&m_waiting, &QTimer::timeout, this, &ShipDialog::followPlayers);
    connect(m_form, &ExportForm::readied, this, [this] { setWorking(false); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4 * grid, 4 * grid, 4 * grid, 4 * grid);
    layout->setSpacing(3 * grid);
    m_pages->addWidget(m_form);
    m_pages->addWidget(m_fitting);
    layout->addLayout(m_pages, 1);
    layout->addWidget(results);
    layout->addWidget(buttons);
    resize(190 * grid, 136 * grid);
    forgetOutcome();
}

/// What was said of one export is not true of another.
void ShipDialog::forgetOutcome() {
    m_written.clear();
    followPlayers();
}

void ShipDialog::followPlayers() {
    if (const auto reason = ship::whyNotReady(m_form->choices().target, m_players)) {
        m_waiting.start(500);
        say(m_outcome, translated(*reason), "warning");
    } else {
        m_waiting.stop();
        say(m_outcome, tr("The cart stays as it is. The export is checked by playing it beside the source."), "muted");
    }
    setWorking(false);
}

ShipDialog::~ShipDialog() {
    m_stop.request_stop();
    m_pool.waitForDone();
    delete m_form; // which reads m_startCart
}

Choices ShipDialog::choices() const {
    return m_form->choices();
}

void ShipDialog::reject() {
    if (m_isWorking)
        m_stop.request_stop();
    else
        QDialog::reject();
}

void ShipDialog::setWorking(bool isWorking) {
    m_isWorking = isWorking;
    m_form->setEnabled(!isWorking);
    m_export->setEnabled(!isWorking && m_form->isReady() && !m_waiting.isActive());
    m_export->setDefault(true);
    m_close->setText(isWorking ? tr("Cancel") : tr("Close"));
    m_reveal->setVisible(!isWorking && !m_written.isEmpty());
    // The system goes by the name, and must not be asked to run anything else.
    m_browse->setVisible(!isWorking && m_form->choices().target == ship::Target::Page &&
                         QFileInfo(m_written).suffix().startsWith("htm", Qt::CaseInsensitive));
    m_progress->setVisible(isWorking);
    m_progress->setValue(0);
    m_details->hide();
    m_turn->hide();
    showFitting(false);
    m_check->hide();
}

bool ShipDialog::mayReplace(const QString& path) {
    if (m_form->isUsualOut() || !QFileInfo::exists(path))
        return true;
    QMessageBox box(QMessageBox::Warning, windowTitle(), tr("%1 is there already. Replace it?").arg(path),
                    QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == replace;
}

void ShipDialog::start() {
    const QString path = m_form->out();
    if (!mayReplace(path))
        return;
    m_stop = {};
    const bool isOwnPlay = m_play.has_value();
    const auto onProgress = [this](int percent, const cart::Message& step) {
        QMetaObject::invokeMethod(this, [this, percent, step] {
            m_progress->setValue(percent);
            say(m_outcome, translated(step), "");
        });
    };
    const ship::ExportContext context{m_players, m_play.value_or(fit::madeUpPlay()), onProgress, m_stop.get_token()};
    m_pool.start([this, spec = m_form->spec(), context, path, isOwnPlay] {
        std::optional<ship::ExportReport> report;
        QString failure;
        try {
            report = ship::run(m_startCart, spec, context);
        } catch (const cart::Error& error) {
            failure = translated(error.message());
        } catch (const std::exception& error) {
            failure = error.what();
        }
        QMetaObject::invokeMethod(this, [this, report, failure, path, isOwnPlay] {
            m_written = report ? path : QString();
            setWorking(false);
            m_export->setFocus();
            if (report)
                showReport(*report, isOwnPlay);
            else if (failure.isEmpty())
                say(m_outcome, tr("Cancelled. Nothing was written."), "muted");
            else
                say(m_outcome, failure, "error");
        });
    });
    setWorking(true);
}

void ShipDialog::showReport(const ship::ExportReport& report, bool isOwnPlay) {
    const QLocale numbers;
    m_form->rememberOut();
    say(m_outcome,
        tr("Exported %1 (%2).")
            .arg(QFileInfo(m_written).fileName(),
                 numbers.formattedDataSize(static_cast<qint64>(report.bytes), 0, QLocale::DataSizeSIFormat)),
        "");
    const auto& [name, before, after, fitting] = report.carts.front();
    QStringList details{tr("Tokens %1 → %2 of %3. Compressed bytes %4 → %5 of %6.")
                            .arg(numbers.toString(before.tokens), numbers.toString(after.tokens),
                                 numbers.toString(lang::pico8Limits.tokens), numbers.toString(before.compressed),
                                 numbers.toString(after.compressed), numbers.toString(lang::pico8Limits.compressed))};
    if (report.carts.size() > 1)
        details << tr("Other carts: %1.").arg(report.carts.size() - 1);
    for (const cart::Message& warning : report.warnings | std::views::take(2))
        details << translated(warning);
    say(m_details, details.join(' '), report.warnings.empty() ? "muted" : "warning");
    showPlayCheck(*report.playCheck, isOwnPlay);
    const bool isFitted = m_fitting->showReport(report);
    m_turn->setVisible(isFitted);
    showFitting(isFitted);
}

void ShipDialog::showFitting(bool isShown) {
    m_pages->setCurrentIndex(isShown ? 1 : 0);
    m_turn->setText(isShown ? tr("Back to the C&hoices") : tr("&How It Fits"));
}

void ShipDialog::showPlayCheck(const fit::PlayCheck& playCheck, bool isOwnPlay) {
    if (!playCheck.matches()) {
        say(m_check,
            tr("It differs from the source %1 seconds into the play. Constants, debug-only code, renamed fields, a "
               "missing cart, a CPU meter on the screen or frames that only the source drops can cause that.")
                .arg(secondsOf(playCheck.matching)),
            "warning");
        return;
    }
    const QString text = isOwnPlay ? tr("Every frame matched the source in your %1 seconds of play.")
                                   : tr("Every frame matched the source in %1 seconds of random buttons. Export while "
                                        "the game is running to check your own play.");
    const QString aside = playCheck.delay > 0 ? ' ' + tr("They were counted from the end of the start-up.") : QString();
    say(m_check, text.arg(secondsOf(playCheck.length)) + aside, "success");
}

void ShipDialog::say(QLabel* label, const QString& text, const char* tone) {
    label->setText(text);
    common::setLook(label, "tone", tone);
    label->show();
}

} // namespace shipping
