#include "studio/testing/check_controller.h"

#include "cart/model/error.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/plain_tip.h"
#include "common/question.h"
#include "common/theme.h"
#include "document/document.h"
#include "panels/debugger/item_view.h"
#include "panels/gauges/timeline_slider.h"
#include "panels/playtest/check_dialog.h"
#include "panels/playtest/playtest_panel.h"
#include "project/check_files.h"
#include "replay/input_file.h"
#include "studio/game/run_controller.h"
#include "studio/shell/file_stems.h"
#include "studio/shell/running_carts.h"
#include "studio/testing/tested_game.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace studio {
namespace {

namespace fs = std::filesystem;

QString nameOfCheck(const fs::path& file) {
    return nameOfFileStem(QString::fromStdString(file.stem().string()));
}

bool hasOtherPictures(const std::optional<playtest::CheckResult>& result) {
    return result && result->breach && result->breach->kind == replay::Breach::Kind::Differs;
}

QString resultText(const playtest::CheckResult& result) {
    const QString time = panels::clockText(result.ticks, true);
    if (result.fault)
        return CheckController::tr("Error at %1: %2")
            .arg(time, common::shownMessage(result.fault->message).simplified());
    if (!result.breach)
        return CheckController::tr("Passes");
    switch (result.breach->kind) {
    case replay::Breach::Kind::Slow: return CheckController::tr("A frame is too slow at %1").arg(time);
    case replay::Breach::Kind::Hang: return CheckController::tr("It hangs before %1").arg(time);
    default: return CheckController::tr("Plays differently by %1").arg(time);
    }
}

} // namespace

CheckController::CheckController(const Parts& parts, RunController& runController, panels::PlaytestPanel& panel)
    : QObject(&parts.workspace), m_parts(parts), m_runController(runController), m_panel(panel),
      m_list(new debugger::ItemView({tr("Check"), tr("Result")},
                                    tr("Play for a while, and keep that as a check. After each edit it says whether "
                                       "the game still gets through it."),
                                    2)),
      m_summary(new QToolButton) {
    parts.actions.add({"playtest.keep", tr("Keep This Play as a Check…"), {}, "check"}, parts.player.whileLoaded(),
                      this, [this] { keepPlay(); });
    parts.menus.add(Menus::Game, {"playtest.keep"});
    QWidget* const page = makePage();
    panel.addTab(page, tr("Checks"));
    m_summary->setObjectName("checkSummary");
    m_summary->setToolTip(tr("The recordings that are kept as checks. Click to see them."));
    parts.statusBar.addPermanentWidget(m_summary);
    connect(m_summary, &QToolButton::clicked, this, [this, page] {
        m_parts.workspace.revealAtLeast(&m_panel, m_parts.workspace.height() / 3);
        m_panel.showTab(page);
    });

    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &CheckController::runAll);
    const auto schedule = [this] {
        m_job.cancel();
        m_delay.start();
        m_isStale = true;
        showSummary();
    };
    const document::Project* const project = &parts.document.project();
    connect(&parts.document.history(), &QUndoStack::indexChanged, this, schedule);
    connect(project, &document::Project::sourceChanged, this, schedule);
    connect(project, &document::Project::cartsChanged, this, schedule);
    connect(project, &document::Project::saved, this, schedule);
    connect(project, &document::Project::restarted, this, schedule);
    connect(project, &document::Project::aboutToRestart, this, [this] {
        m_job.cancel();
        m_checks.clear();
        showChecks();
    });
    showChecks();
}

QWidget* CheckController::makePage() {
    m_list->setObjectName("checks");
    m_list->header()->hide();
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, &CheckController::showMenu);
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { open(m_checks[m_list->indexOfTopLevelItem(item)]); });
    auto* button = new QToolButton;
    button->setDefaultAction(m_parts.actions.action("playtest.keep"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);
    layout->addWidget(button);
    return page;
}

void CheckController::keepPlay() {
    if (m_parts.player.state() == player::State::Running)
        m_parts.player.setPaused(true);
    m_parts.player.ask(player::request::ReadRecording{}, this, [this](const std::pair<replay::Recording, bool>& play) {
        keep(m_parts.runningCarts.lastStarted(), play.first, tr("check"),
             play.second ? tr("The game was changed during this play, so its recording may lead somewhere else.")
                         : QString());
    });
}

void CheckController::keep(document::OpenCart& cart, const replay::Recording& recording, const QString& name,
                           const QString& note) {
    if (cart.path().isEmpty())
        return warn(m_parts, tr("Save the cart first: its checks are kept beside it."));
    if (recording.length > playtest::longestCheck)
        return warn(m_parts, tr("A check may last an hour at most."));
    panels::CheckDialog dialog(name, note, &m_parts.workspace);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const std::string stem = fileStemOf(dialog.name()).toStdString();
    const auto fileNumbered = [&](int number) {
        return project::checksFolder(cart.buffer().path()) /
               (stem + (number > 1 ? ' ' + std::to_string(number) : "") + std::string(project::checkExtension));
    };
    int number = 1;
    for (std::error_code unknown; fs::exists(fileNumbered(number), unknown);)
        ++number;
    write(cart, fileNumbered(number), recording, dialog.expectsPictures());
}

void CheckController::write(document::OpenCart& cart, const fs::path& file, replay::Recording recording,
                            bool expectsPictures) {
    m_writing.start([this, files = gameFilesOf(cart), file, recording = std::move(recording), expectsPictures,
                     guard = m_parts.document.outputGuard()]() mutable {
        std::optional<cart::Message> trouble;
        try {
            fs::create_directories(file.parent_path());
            guard.write(file, replay::toInputFile(playtest::makeCheck(files, recording, expectsPictures)));
        } catch (const cart::Error& error) {
            trouble = error.message();
        } catch (const std::exception& error) {
            trouble = cart::Message::verbatim(error.what());
        }
        QMetaObject::invokeMethod(this, [this, file, trouble] {
            if (trouble)
                warn(m_parts, common::translated(*trouble));
            else
                m_parts.statusBar.showMessage(tr("Saved the check %1").arg(nameOfCheck(file)), noticeMilliseconds);
            runAll();
        });
    });
}

void CheckController::runAll() {
    std::vector<Check> checks;
    std::map<const document::OpenCart*, playtest::GameFiles> games;
    for (document::OpenCart* const cart : m_parts.document.project().carts()) {
        for (const fs::path& file :
             cart->path().isEmpty() ? std::vector<fs::path>() : project::checksOf(cart->buffer().path())) {
            checks.push_back({cart, file});
            if (!games.contains(cart))
                games.emplace(cart, gameFilesOf(*cart));
        }
    }
    if (!std::ranges::equal(checks, m_checks, {}, &Check::file, &Check::file))
        m_checks = checks;
    m_isStale = true;
    showChecks();
    const auto play = [checks, games = std::move(games)](const std::stop_token& stop) {
        std::vector<Check> played = checks;
        for (Check& check : played) {
            try {
                if (!stop.stop_requested())
                    check.result = playtest::runCheck(games.at(check.cart), playtest::readCheck(check.file),
                                                      [&] { return stop.stop_requested(); });
            } catch (const cart::Error& error) {
                check.trouble = error.message();
            }
        }
        return played;
    };
    if (checks.empty())
        return m_job.cancel();
    m_job.start(play, [this](std::vector<Check> played) {
        m_checks = std::move(played);
        m_isStale = false;
        showChecks();
    });
}

void CheckController::showChecks() {
    const auto theme = common::Theme::current();
    const int current = m_list->currentIndex().row();
    m_list->clear();
    for (const Check& check : m_checks) {
        const bool isOnlyCart = m_parts.document.project().carts().size() == 1;
        const QString text = check.trouble  ? common::translated(*check.trouble)
                             : check.result ? resultText(*check.result)
                                            : tr("Playing…");
        auto* item = new QTreeWidgetItem(
            m_list, {(isOnlyCart ? "" : check.cart->name() + ": ") + nameOfCheck(check.file), text});
        item->setForeground(1, m_isStale                                   ? theme.muted
                               : check.result && check.result->hasPassed() ? theme.success
                                                                           : theme.error);
        item->setToolTip(0, tr("Double-click to play it in the game"));
        item->setToolTip(1, common::plainTip(text.left(300)));
    }
    m_list->setCurrentItem(m_list->topLevelItem(current));
    showSummary();
}

void CheckController::showSummary() {
    const auto failed =
        std::ranges::count_if(m_checks, [](const Check& check) { return !check.result || !check.result->hasPassed(); });
    m_summary->setVisible(!m_checks.empty());
    m_summary->setText(m_isStale     ? tr("Checks…")
                       : failed == 0 ? tr("Checks pass")
                                     : tr("Checks failing: %1 of %2").arg(failed).arg(m_checks.size()));
    common::setLook(m_summary, "tone", m_isStale ? "muted" : failed == 0 ? "success" : "error");
}

std::optional<replay::Recording> CheckController::read(const Check& check) try {
    return playtest::readCheck(check.file);
} catch (const cart::Error& error) {
    warn(m_parts, common::translated(error.message()));
    return std::nullopt;
}

void CheckController::open(const Check& check) {
    std::optional<replay::Recording> recording = read(check);
    if (!recording)
        return;
    if (check.result && !check.result->hasPassed() && !m_isStale)
        recording->length = check.result->ticks;
    m_runController.replay(*check.cart, *recording);
}

void CheckController::accept(const Check& check) {
    if (std::optional<replay::Recording> recording = read(check))
        write(*check.cart, check.file, std::move(*recording), true);
}

void CheckController::remove(const Check& check) {
    if (common::ask(&m_parts.workspace, tr("Delete the check %1?").arg(nameOfCheck(check.file)),
                    tr("This cannot be undone."),
                    {{tr("Delete"), QMessageBox::DestructiveRole}}) != QMessageBox::DestructiveRole)
        return;
    if (std::error_code error; !fs::remove(check.file, error) && error)
        warn(m_parts, QString::fromStdString(check.file.string() + ": " + error.message()));
    runAll();
}

void CheckController::showMenu(QPoint at) {
    const int row = m_list->indexAt(at).row();
    if (row < 0)
        return;
    const Check check = m_checks[row];
    auto* menu = new QMenu(m_list);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Play It in the Game"), this, [this, check] { open(check); });
    if (hasOtherPictures(check.result))
        menu->addAction(tr("&Accept the New Pictures"), this, [this, check] { accept(check); });
    menu->addAction(tr("&Delete…"), this, [this, check] { remove(check); });
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

} // namespace studio
