#include "studio/coding/token_meter_feature.h"

#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "document/code_meter.h"
#include "document/document.h"
#include "document/links.h"
#include "panels/console/console_panel.h"
#include "panels/gauges/status_meters.h"
#include "panels/meter/cost_label.h"
#include "panels/meter/meter_panel.h"
#include "panels/meter/shipped_size.h"
#include "player/player.h"

#include <QDockWidget>
#include <QStatusBar>

namespace studio {
namespace {

using meter::MeterPanel;

/// Brings the meter to the front, and makes it tall enough to work in.
void open(Workspace& workspace, MeterPanel& panel, MeterPanel::View view) {
    if (workspace.mode() != Mode::Profile)
        workspace.setMode(Mode::Code);
    panel.showView(view);
    workspace.revealAtLeast(&panel, workspace.height() / 2);
    panel.setFocus();
}

/// Says once, for each cart and each run, which of PICO-8's limits the code is over.
void warnOfLimits(const Parts& parts, document::CodeMeter& meter, const meter::ShippedSize& shipped) {
    const auto warned = std::make_shared<std::set<std::string>>();
    panels::ConsolePanel& console = parts.console;
    QObject::connect(&meter, &document::CodeMeter::measured, &console,
                     [&console, warned, &document = parts.document](const lang::CodeSize& size) {
                         const QString which =
                             document.project().carts().size() > 1 ? document.name() + ": " : QString();
                         for (const cart::Message& warning : lang::limitWarnings(size)) {
                             if (warned->insert(document.file() + warning.pattern()).second)
                                 console.say(which + common::translated(warning), panels::ConsolePanel::Tone::Warning);
                         }
                     });
    QObject::connect(
        &shipped, &meter::ShippedSize::measured, &console,
        [&console, warned, &document = parts.document](const std::optional<lang::CodeSize>& size) {
            const bool isPacked = size && size->tokens > lang::pico8Limits.tokens;
            if (!size || (!isPacked && !lang::limitWarnings(*size).empty()) || !warned->insert(document.file()).second)
                return;
            const QString note =
                isPacked ? MeterPanel::tr("An export packs the least busy functions of %1, so that it may fit.")
                         : MeterPanel::tr("Minified, as an export is, %1 fits.");
            console.say(note.arg(document.name()), panels::ConsolePanel::Tone::Note);
        });
    // Opening and running both clear the console.
    QObject::connect(&console, &panels::ConsolePanel::cleared, &meter, [&meter, warned] {
        warned->clear();
        meter.refresh();
    });
}

panels::StatusMeters* addGauges(const Parts& parts, const document::CodeMeter& meter, meter::ShippedSize* shipped) {
    using panels::StatusMeters;
    auto* gauges = new StatusMeters;
    parts.statusBar.addPermanentWidget(gauges);
    QObject::connect(&meter, &document::CodeMeter::measured, gauges, &StatusMeters::showSize);
    QObject::connect(&meter, &document::CodeMeter::measured, shipped,
                     [shipped, gauges, &document = parts.document](const lang::CodeSize& size) {
                         const bool isOver = !size.isTooLong && !lang::limitWarnings(size).empty();
                         shipped->measure(isOver ? document.analysis() : nullptr);
                         if (!isOver)
                             gauges->showShipped({});
                     });
    // The last figure stays while a line is half typed.
    QObject::connect(shipped, &meter::ShippedSize::measured, gauges,
                     [gauges](const std::optional<lang::CodeSize>& size) {
                         if (size)
                             gauges->showShipped(size);
                     });
    QObject::connect(&parts.document, &document::Document::opened, shipped, [shipped, gauges] {
        shipped->measure(nullptr);
        gauges->showShipped({});
    });
    QObject::connect(&parts.player, &player::Player::frameCosted, gauges, &StatusMeters::addFrame);
    QObject::connect(&parts.player, &player::Player::stateChanged, gauges, [gauges](player::State state) {
        if (state == player::State::Idle)
            gauges->clearCpu();
    });
    return gauges;
}

} // namespace

void addTokenMeter(const Parts& parts) {
    using View = MeterPanel::View;
    auto* panel = new MeterPanel(parts.document, parts.links);
    parts.workspace.addPanel(panel, {"view.tokenMeter", MeterPanel::tr("Token Meter")},
                             {Qt::BottomDockWidgetArea, {Mode::Code, Mode::Profile}});
    const auto addOpener = [&](const common::ActionSpec& spec, View view) {
        return parts.actions.add(spec, panel,
                                 [&workspace = parts.workspace, panel, view] { open(workspace, *panel, view); });
    };
    QAction* overview = addOpener(
        {"meter.overview", MeterPanel::tr("Where the Tokens Go"), {QKeySequence("Ctrl+Shift+B")}}, View::Overview);
    QAction* compression =
        addOpener({"meter.compression", MeterPanel::tr("What Costs Compressed Bytes")}, View::Compression);
    addOpener({"meter.savings", MeterPanel::tr("Find Token Savings"), {QKeySequence("Ctrl+Shift+E")}}, View::Savings);
    parts.menus.add(Menus::Code, {"", "meter.overview", "meter.compression", "meter.savings"});

    auto* cost = new meter::CostLabel(panel->reporter());
    cost->setContentsMargins(0, 0, 3 * common::grid, 0);
    parts.statusBar.addWidget(cost);
    QObject::connect(panel, &QObject::destroyed, cost, [cost] { delete cost; });
    QObject::connect(&parts.links, &document::Links::codeSelected, cost, &meter::CostLabel::showSelection);
    QObject::connect(&parts.document, &document::Document::opened, cost, &meter::CostLabel::forget);
    auto* meter = new document::CodeMeter(parts.document, panel);
    QObject::connect(meter, &document::CodeMeter::measured, panel,
                     [panel, cost, &history = parts.document.history()](const lang::CodeSize& size) {
                         panel->showSize(size);
                         cost->showSize(size, history.index());
                     });
    QObject::connect(panel, &MeterPanel::noticed, &parts.statusBar,
                     [&bar = parts.statusBar](const QString& text) { bar.showMessage(text, noticeMilliseconds); });

    auto* shipped = new meter::ShippedSize(panel);
    addGauges(parts, *meter, shipped)->leadTo(overview, compression);
    warnOfLimits(parts, *meter, *shipped);
}

} // namespace studio
