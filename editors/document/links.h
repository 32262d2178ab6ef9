#pragma once

#include "cart/model/live_assets.h"
#include "lang/syntax/diagnostic.h"
#include "project/asset_list.h"

#include <QObject>
#include <QPoint>

namespace document {

/// Lets one editor lead to another without knowing it. Whoever wants a thing shown emits the signal.
class Links : public QObject {
    Q_OBJECT

signals:
    void showCode(const lang::Position& position);
    void showSprite(int sprite);
    /// That of the cart in front whose code starts at this offset of a file.
    void showFont(const std::string& file, size_t offset);
    /// Code that an editor has made, to go in at the cursor. The three are as in canvas::ArtCode.
    void insertCode(const QString& number, const QString& value, const QString& statement);
    /// A statement that unpacks an asset: at the cursor if that is in a function, and else below the #include line.
    /// With `isAtStart` it goes there in any case.
    void insertUnpacking(const QString& statement, bool isAtStart);
    /// An asset or a link of the cart in front, by the key of its note.
    void showAsset(const std::string& key);
    /// What the user wants of a file: tiles and a map; its pixels on the sheet, followed; an asset of it.
    void cutIntoTiles(const QString& path);
    void linkToSheet(const QString& path);
    void addAsset(const QString& path);
    /// A new table, with that text in its file.
    void addTable(const std::string& csv, const std::map<std::string, project::ColumnType>& types);
    /// Tiled's or LDtk's files, to be previewed and imported; or shown, if one is a level already. `prefersMap` says
    /// that the user has the cart's own map in mind.
    void importLevels(const QStringList& paths, bool prefersMap);
    void makeWorldOfMap();
    /// A run that starts there.
    void playFrom(const cart::LevelPlace& place);
    /// Where in its levels a playtest has been so far, as in world::Trails.
    void playtestReached(const std::map<uint32_t, QList<QPoint>>& points);
    /// Code has changed under a drag, and the game should not wait for a pause in the typing.
    void codeTuned();
    void showSfx(int sfx);
    void showPattern(int pattern);
    void playSfx(int sfx);
    /// The selection in the code editor changed. The two are equal if there is none.
    void codeSelected(const lang::Position& from, const lang::Position& to);
};

} // namespace document
