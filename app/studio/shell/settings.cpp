#include "studio/shell/settings.h"

#include "common/glyph_font.h"
#include "platform/system.h"

#include <QFileInfo>

namespace studio {
namespace {

using Kind = common::Theme::Kind;

QString layoutKey(Mode mode) {
    const std::array names{"code", "art", "sound", "profile"};
    return QStringLiteral("layouts/") + names.at(static_cast<size_t>(mode));
}

} // namespace

QString settingsFile() {
    return QFileInfo(platform::ownFolder(platform::Purpose::Settings) / "studio.ini").filePath();
}

Settings Settings::load(QSettings& file) {
    Settings settings;
    settings.theme = file.value("look/theme") == "light" ? Kind::Light : Kind::Dark;
    settings.codeSize = file.value("look/codeSize", common::codePixelSize).toInt();
    settings.muted = file.value("game/muted").toBool();
    settings.geometry = file.value("window/geometry").toByteArray();
    for (const Mode mode : allModes)
        settings.layouts[mode] = file.value(layoutKey(mode)).toByteArray();
    settings.recent = file.value("files/recent").toStringList().mid(0, mostRecent);

    QVariantMap keys;
    file.beginGroup("keys");
    for (const QString& key : file.childKeys())
        keys[key] = file.value(key);
    file.endGroup();
    settings.keys = player::KeyBindings::fromMap(keys);
    return settings;
}

void Settings::save(QSettings& file) const {
    file.setValue("version", std::max(version, file.value("version").toInt()));
    file.setValue("look/theme", theme == Kind::Light ? "light" : "dark");
    file.setValue("look/codeSize", codeSize);
    file.setValue("game/muted", muted);
    file.setValue("window/geometry", geometry);
    for (const Mode mode : allModes)
        file.setValue(layoutKey(mode), layouts.value(mode));
    file.setValue("files/recent", recent);

    file.remove("keys");
    const QVariantMap bound = keys.toMap();
    for (const auto& [key, target] : bound.asKeyValueRange())
        file.setValue("keys/" + key, target);
    file.sync();
}

void Settings::addRecent(const QString& path) {
    recent.removeAll(path);
    recent.prepend(path);
    recent = recent.mid(0, mostRecent);
}

} // namespace studio
