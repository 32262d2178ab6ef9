#pragma once

#include <QMainWindow>
#include <QMap>
#include <QTimer>

class QStackedWidget;

namespace common {
class ActionRegistry;
struct ActionSpec;
} // namespace common

namespace studio {

/// The four workspaces. Each has an editor in the middle, and its own arrangement of the panels.
enum class Mode { Code, Art, Sound, Profile };

inline constexpr std::array allModes{Mode::Code, Mode::Art, Mode::Sound, Mode::Profile};

/// Where a panel is until the user moves it. Those that share the left or the bottom are tabs, the first in front.
struct PanelPlacement {
    Qt::DockWidgetArea area = Qt::BottomDockWidgetArea;
    /// Elsewhere it is closed.
    QList<Mode> modes;
};

/// An editor, with panels docked around it.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    using Arrangements = QMap<Mode, QByteArray>;

    explicit Workspace(common::ActionRegistry& actions);
    ~Workspace() override;

    /// One editor may serve several modes.
    void setEditor(Mode mode, QWidget* editor);
    /// `spec` is for the action that shows and hides the panel. `tools` go in its title bar.
    QDockWidget* addPanel(QWidget* content, const common::ActionSpec& spec, const PanelPlacement& placement,
                          const QList<QAction*>& tools = {});
    /// The actions that show and hide the panels.
    QList<QAction*> panelActions() const;

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Switches to a mode that has this editor, unless it is in view.
    void showEditor(QWidget* editor);

    void focusEditor();

    Arrangements arrangements();
    /// For before the workspace is first shown. One that cannot be read is replaced by the usual one.
    void setArrangements(const Arrangements& arrangements) { m_arrangements = arrangements; }
    /// Of the current mode.
    void resetArrangement();
    /// While no cart is open, floating panels are closed too.
    void setInUse(bool inUse);
    bool isInUse() const { return m_inUse; }

    /// Lets that panel fill the workspace, until this is called with null or an editor is wanted.
    void showAlone(QDockWidget* panel);
    bool isShowingAlone() const { return m_alone != nullptr; }

    /// Shows the panel that holds `content`, even if it was closed or is behind another.
    static void reveal(QWidget* content);
    /// The same, and makes a docked one that high if it is much lower, as far as the editor can spare it.
    void revealAtLeast(QWidget* content, int wanted);

signals:
    void modeChanged(studio::Mode mode);
    void arrangementReset();
    void aloneChanged(bool isAlone);

protected:
    bool event(QEvent* event) override;

private:
    void remember();
    void arrange();
    void regroup();
    void sizePanels();
    void sizeGame();

    common::ActionRegistry& m_actions;
    QStackedWidget* m_stack;
    QMap<Mode, QWidget*> m_editors;
    QList<std::pair<QDockWidget*, PanelPlacement>> m_panels;
    Arrangements m_arrangements;
    Mode m_mode = Mode::Code;
    QDockWidget* m_alone = nullptr;
    bool m_inUse = false;
    /// Until the user drags a separator, or has an arrangement of their own.
    bool m_sizesFollowWindow = false;
    QTimer m_regrouping;
};

} // namespace studio
