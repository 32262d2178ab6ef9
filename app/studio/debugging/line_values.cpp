#include "studio/debugging/debugger_parts.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "panels/debugger/debugger_model.h"
#include "studio/shell/running_carts.h"

#include <QSettings>

namespace studio {
namespace {

constexpr const char* valuesKey = "debugger/lineValues";

class LineValuesFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::LineValuesFeature)

public:
    LineValuesFeature(const Parts& parts, const DebuggerParts& debugging) : QObject(&parts.workspace), m_parts(parts) {
        m_isOn = parts.actions.add({"debug.lineValues", tr("Show &Values Beside the Code")}, this, [this] {
            m_parts.settings.setValue(valuesKey, m_isOn->isChecked());
            refresh();
        });
        m_isOn->setCheckable(true);
        m_isOn->setChecked(parts.settings.value(valuesKey, true).toBool());
        parts.menus.add(Menus::Debug, {"debug.lineValues"});
        connect(&debugging.model, &debugger::DebuggerModel::moved, this, [this] { refresh(); });
        connect(&parts.player, &player::Player::started, this, [this] { m_isAsking = false; });
    }

private:
    bool isWanted() const {
        const player::State state = m_parts.player.state();
        return m_isOn->isChecked() && (state == player::State::Paused || state == player::State::Failed);
    }

    /// One question at a time, so that quick steps do not queue up.
    void refresh() {
        if (!isWanted())
            return show(nullptr);
        m_isStale = std::exchange(m_isAsking, true);
        if (m_isStale)
            return;
        m_parts.player.ask(player::request::ReadLineValues{}, this,
                           [this](const std::shared_ptr<const past::LineValues>& values) {
                               m_isAsking = false;
                               m_isStale ? refresh() : show(isWanted() ? values.get() : nullptr);
                           });
    }

    void show(const past::LineValues* values) {
        document::OpenCart* const cart =
            values && !values->lines.empty() ? m_parts.runningCarts.cartNamed(values->cart) : nullptr;
        if (!std::exchange(m_isShown, cart != nullptr) && !cart)
            return;
        std::vector<code::LineRun> runs;
        if (cart) {
            const debug::LineMap toEditor(*values->source, *cart->source());
            for (const past::LineValues::Line& line : values->lines) {
                QStringList parts;
                for (const auto& [name, text] : line.values)
                    parts << (name.empty() ? "→ " : common::toShown(name) + '=') + common::toShown(text);
                runs.push_back({toEditor(line.position), line.runs, parts.join("  ")});
            }
        }
        m_parts.code.setRuns(runs);
    }

    Parts m_parts;
    QAction* m_isOn;
    bool m_isAsking = false;
    bool m_isStale = false;
    bool m_isShown = false;
};

} // namespace

void addLineValues(const Parts& parts, const DebuggerParts& debugging) {
    new LineValuesFeature(parts, debugging);
}

} // namespace studio
