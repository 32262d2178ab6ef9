#include "studio/keys/key_map.h"

#include "common/action_registry.h"

#include <QSettings>
#include <QWidget>

namespace studio {
namespace {

constexpr int formatVersion = 1;

KeyMap::Keys parsed(const QStringList& texts) {
    KeyMap::Keys keys;
    for (const QString& text : texts) {
        if (const QKeySequence key(text, QKeySequence::PortableText); !key.isEmpty() && key[0].key() != Qt::Key_unknown)
            keys << key;
    }
    return keys;
}

/// Where PICO-8's editors differ from the standard keys. An action that loses its key to one of these gets another.
QHash<QString, QStringList> pico8Keys() {
    return {{"mode.next", {"Alt+Right"}},
            {"mode.previous", {"Alt+Left"}},
            {"art.next", {"Alt+Shift+Right"}},
            {"art.previous", {"Alt+Shift+Left"}},
            {"code.back", {"Alt+Shift+Left"}},
            {"code.forward", {"Alt+Shift+Right"}},
            {"code.top", {"Ctrl+Up"}},
            {"code.bottom", {"Ctrl+Down"}},
            {"code.previousFunction", {"Alt+Up"}},
            {"code.nextFunction", {"Alt+Down"}},
            {"code.moveUp", {"Alt+Shift+Up"}},
            {"code.moveDown", {"Alt+Shift+Down"}},
            {"code.lineStart", {"Ctrl+W"}},
            {"code.lineEnd", {"Ctrl+E"}},
            {"code.pick", {"Ctrl+Alt+E"}},
            {"file.close", {"Ctrl+Shift+W"}},
            {"code.duplicate", {"Ctrl+D"}},
            {"code.selectNext", {"Ctrl+Shift+D"}},
            {"code.comment", {"Ctrl+B", "Ctrl+/"}},
            {"code.helpHere", {"Ctrl+U"}},
            {"code.hiragana", {"Ctrl+J"}},
            {"code.katakana", {"Ctrl+K"}},
            {"code.puny", {"Ctrl+P"}},
            {"code.symbol", {"Ctrl+Shift+O"}}};
}

/// A tool tip names the first key in brackets.
void setKeysOf(QAction* action, const KeyMap::Keys& keys) {
    if (action->shortcuts() == keys)
        return;
    const auto suffix = [action] {
        return action->shortcut().isEmpty() ? QString() : QStringLiteral("  (%1)").arg(common::keyText(action));
    };
    const QString before = suffix();
    action->setShortcuts(keys);
    QString tip = action->toolTip();
    action->setToolTip(!before.isEmpty() && tip.contains(before) ? tip.replace(before, suffix()) : tip + suffix());
}

} // namespace

KeyMap::KeyMap(QSettings& settings, QObject* parent)
    : QObject(parent), m_settings(settings),
      m_preset(settings.value("shortcuts/preset") == "pico8" ? Preset::Pico8 : Preset::Standard) {}

void KeyMap::load(QList<QAction*> actions) {
    m_actions = std::move(actions);
    for (const QAction* action : std::as_const(m_actions)) {
        const QString id = action->objectName();
        m_standard[id] = action->shortcuts();
        if (const QVariant own = m_settings.value("shortcuts/" + id); own.isValid())
            m_own[id] = parsed(own.toStringList());
    }
    apply();
}

void KeyMap::setPreset(Preset preset) {
    m_preset = preset;
    m_settings.setValue("shortcuts/version", formatVersion);
    m_settings.setValue("shortcuts/preset", preset == Preset::Pico8 ? "pico8" : "standard");
    apply();
}

void KeyMap::setKeys(const QAction* action, const Keys& keys) {
    const auto store = [this](const QAction* owner, const Keys& own) {
        QStringList texts;
        for (const QKeySequence& key : own)
            texts << key.toString(QKeySequence::PortableText);
        m_own[owner->objectName()] = own;
        m_settings.setValue("shortcuts/" + owner->objectName(), texts.isEmpty() ? QStringList("") : texts);
    };
    for (const QKeySequence& key : keys) {
        for (const QAction* rival : rivals(action, key)) {
            if (Keys left = m_own.value(rival->objectName()); left.removeAll(key) > 0)
                store(rival, left);
        }
    }
    store(action, keys);
    m_settings.setValue("shortcuts/version", formatVersion);
    apply();
}

void KeyMap::reset(const QAction* action) {
    m_own.remove(action->objectName());
    m_settings.remove("shortcuts/" + action->objectName());
    apply();
}

void KeyMap::resetAll() {
    for (const QString& id : std::exchange(m_own, {}).keys())
        m_settings.remove("shortcuts/" + id);
    apply();
}

QList<QAction*> KeyMap::rivals(const QAction* action, const QKeySequence& key) const {
    QList<QAction*> found;
    const QWidget* scope = scopeOf(action);
    for (QAction* other : m_actions) {
        if (other == action || !other->shortcuts().contains(key))
            continue;
        const QWidget* otherScope = scopeOf(other);
        if (!scope || !otherScope || scope->isAncestorOf(otherScope) || otherScope->isAncestorOf(scope))
            found << other;
    }
    return found;
}

/// Qt would fire neither of two actions with one key.
void KeyMap::claim(QAction* action, const Keys& keys) const {
    for (const QKeySequence& key : keys) {
        for (QAction* rival : rivals(action, key)) {
            Keys left = rival->shortcuts();
            left.removeAll(key);
            setKeysOf(rival, left);
        }
    }
    setKeysOf(action, keys);
}

void KeyMap::apply() {
    const auto preset = m_preset == Preset::Pico8 ? pico8Keys() : QHash<QString, QStringList>();
    for (QAction* action : std::as_const(m_actions))
        setKeysOf(action, m_standard.value(action->objectName()));
    for (QAction* action : std::as_const(m_actions)) {
        if (preset.contains(action->objectName()))
            claim(action, parsed(preset.value(action->objectName())));
    }
    for (QAction* action : std::as_const(m_actions)) {
        if (isChanged(action))
            claim(action, m_own.value(action->objectName()));
    }
    emit changed();
}

QWidget* scopeOf(const QAction* action) {
    // The registry adds an action to its scope before any menu or button has it.
    return action->shortcutContext() == Qt::ApplicationShortcut
               ? nullptr
               : qobject_cast<QWidget*>(action->associatedObjects().value(0));
}

QString categoryOf(const QAction* action) {
    const QHash<QString, QString> names{
        {"file", KeyMap::tr("File")},         {"edit", KeyMap::tr("Edit")},       {"code", KeyMap::tr("Code")},
        {"game", KeyMap::tr("Game")},         {"view", KeyMap::tr("View")},       {"window", KeyMap::tr("Window")},
        {"mode", KeyMap::tr("Workspace")},    {"art", KeyMap::tr("Art")},         {"sprites", KeyMap::tr("Sprites")},
        {"map", KeyMap::tr("Map")},           {"sound", KeyMap::tr("Sound")},     {"sfx", KeyMap::tr("Sound")},
        {"music", KeyMap::tr("Music")},       {"debug", KeyMap::tr("Debugger")},  {"profile", KeyMap::tr("Profiler")},
        {"meter", KeyMap::tr("Token meter")}, {"example", KeyMap::tr("Example")}, {"ship", KeyMap::tr("Export")},
        {"label", KeyMap::tr("Art")},         {"live", KeyMap::tr("Game")},       {"record", KeyMap::tr("Game")},
        {"time", KeyMap::tr("Game")},         {"project", KeyMap::tr("Project")}, {"playtest", KeyMap::tr("Game")},
        {"font", KeyMap::tr("Font")},         {"asset", KeyMap::tr("Assets")},    {"picture", KeyMap::tr("Picture")},
        {"level", KeyMap::tr("World")}};
    return names.value(action->objectName().section('.', 0, 0));
}

QString keysText(const KeyMap::Keys& keys) {
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts << key.toString(QKeySequence::NativeText);
    return texts.join("   ");
}

} // namespace studio
