#pragma once

#include "common/theme.h"
#include "player/key_bindings.h"
#include "studio/shell/workspace.h"

#include <QSettings>

namespace studio {

/// What the studio remembers between runs. docs/studio.md describes the file; keys are only ever added to it.
struct Settings {
    static constexpr int version = 1;
    static constexpr int mostRecent = 8;

    common::Theme::Kind theme = common::Theme::Kind::Dark;
    int codeSize = 0;
    bool muted = false;
    player::KeyBindings keys;
    QByteArray geometry;
    Workspace::Arrangements layouts;
    /// Newest first.
    QStringList recent;

    static Settings load(QSettings& file);
    void save(QSettings& file) const;
    void addRecent(const QString& path);
};

QString settingsFile();

} // namespace studio
