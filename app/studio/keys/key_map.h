#pragma once

#include <QAction>
#include <QHash>

class QSettings;

namespace studio {

/// The keys of every action: those of a preset, and over them the user's own. It keeps both in the settings.
class KeyMap : public QObject {
    Q_OBJECT

public:
    enum class Preset { Standard, Pico8 };
    using Keys = QList<QKeySequence>;

    KeyMap(QSettings& settings, QObject* parent);

    /// Gives the actions their keys. Those that they have now are the standard ones.
    void load(QList<QAction*> actions);

    const QList<QAction*>& actions() const { return m_actions; }
    Preset preset() const { return m_preset; }
    void setPreset(Preset preset);

    /// Takes the keys from any action that they would clash with.
    void setKeys(const QAction* action, const Keys& keys);
    bool isChanged(const QAction* action) const { return m_own.contains(action->objectName()); }
    bool hasChanges() const { return !m_own.isEmpty(); }
    /// These go back to the preset.
    void reset(const QAction* action);
    void resetAll();

    /// The other actions that have this key somewhere that `action` works too.
    QList<QAction*> rivals(const QAction* action, const QKeySequence& key) const;

signals:
    void changed();

private:
    void apply();
    void claim(QAction* action, const Keys& keys) const;

    QList<QAction*> m_actions;
    QSettings& m_settings;
    Preset m_preset = Preset::Standard;
    /// By the id of the action.
    QHash<QString, Keys> m_standard, m_own;
};

/// The widget in which an action's keys work; null if they work everywhere.
QWidget* scopeOf(const QAction* action);
/// The part of the studio that an action belongs to, such as "Code".
QString categoryOf(const QAction* action);
/// As the user reads them.
QString keysText(const KeyMap::Keys& keys);

} // namespace studio
