#include "asset/asset_uses.h"

#include "asset/asset_names.h"
#include "cart/model/p8scii.h"
#include "document/open_cart.h"

#include <QCoreApplication>
#include <QUndoStack>

namespace asset {
namespace {

class UseList {
    Q_DECLARE_TR_FUNCTIONS(asset::AssetForm)

public:
    UseList(const canvas::ArtContext& context, const project::Asset& asset)
        : m_document(context.document), m_links(context.links), m_name(QString::fromStdString(asset.name)),
          m_prepared(m_document.openCart().assets().build().find(asset.name)) {}

    void addBank() {
        addCall(tr("Switch to This Bank"), m_name + "()");
        addCall(tr("Switch Back to the Cart's Own"), "reload(0x3100,0x3100,0x1200)");
    }

    void addTable() {
        const QString field = m_prepared && !m_prepared->table.fields.empty()
                                  ? QString::fromStdString(cart::toUtf8(m_prepared->table.fields[0].name))
                                  : "name";
        const QString value = m_name + "[1]." + field;
        const QString loop = "for row in all(" + m_name + ')';
        addDrawing(tr("One Cell"), value, value, "print(" + value + ')');
        addDrawing(tr("Every Row"), loop, m_name, loop + " do print(row." + field + ") end");
    }

    void addPicture() {
        // The first of upper memory's four pages that the code does not name.
        const std::string& code = m_document.source()->text();
        const QStringList pages{"0x8000", "0xa000", "0xc000", "0xe000"};
        const auto free = std::ranges::find_if(
            pages, [&](const QString& page) { return code.find(page.toStdString()) == std::string::npos; });
        const QString page = free == pages.end() ? pages.front() : *free;
        const QString call = m_name + '(' + page + ')';
        const QString copy = QStringLiteral("memcpy(0x6000,%1,0x%2)")
                                 .arg(page)
                                 .arg(64 * (m_prepared ? m_prepared->picture.height : 128), 0, 16);
        addBoth(tr("Show It in Every Frame"), call, {copy});
        addCall(tr("Unpack to the Screen"), m_name + "(0x6000)");
        addCall(tr("Unpack to the Sheet"), m_name + "(0)");
        addCall(tr("Unpack to Upper Memory"), call);
        for (const std::string& function :
             m_prepared ? assets::animationNames(*m_prepared) : std::vector<std::string>()) {
            const QString sprite = QString::fromStdString(cart::toUtf8(function)) + "()";
            const QString line = QStringLiteral("spr(%1,60,60,%2,%3)")
                                     .arg(sprite)
                                     .arg(m_prepared->artwork.frameColumns)
                                     .arg(m_prepared->artwork.frameRows);
            addDrawing(tr("Draw an Animation"), line, sprite, line);
        }
    }

    void addWorld() {
        // The game's own variable of that name is left alone.
        const lang::Symbol* const known = m_document.analysis()->symbols().global("level");
        const QString level = known && !isUsedInCode(m_document, m_name.toStdString()) ? m_name + "_level" : "level";
        const QString enter = level + '=' + m_name + "(1)";
        const QString draw = m_name + "_draw()";
        const QString loop = "for e in all(" + level + ".entities)";
        const QString entities = loop + " do spr(e.sprite,e.x,e.y,e.w/8,e.h/8) end";
        // A game that draws its map knows best how.
        if (isUsedInCode(m_document, "map"))
            uses.push_back({tr("Enter the First Level"), enter,
                            [&links = m_links, enter] { emit links.insertUnpacking(enter, true); }});
        else
            addBoth(tr("Enter the First Level, and Draw It"), enter, {draw, entities});
        addCall(tr("Enter a Level"), enter);
        addCall(tr("Enter the Next Level"), level + '=' + m_name + '(' + level + ".number+1)");
        addCall(tr("Enter the Level on the Right"), level + '=' + m_name + '(' + level + ".right)");
        addDrawing(tr("Draw All Layers"), draw, draw, draw);
        addDrawing(tr("Draw the Entities"), loop, level + ".entities", entities);
        if (const assets::World* const world = m_prepared ? m_prepared->world.get() : nullptr;
            world && world->layers.size() > 1)
            addCall(tr("Put Another Layer on the Map"),
                    m_name + "_layer\"" + QString::fromStdString(world->layers.back()) + '"');
    }

    std::vector<AssetUse> uses;

private:
    void addCall(const QString& text, const QString& call) {
        uses.push_back({text, call, [&links = m_links, call] { emit links.insertUnpacking(call, false); }});
    }

    void addDrawing(const QString& text, const QString& shown, const QString& value, const QString& line) {
        uses.push_back({text, shown, [&links = m_links, value, line] { emit links.insertCode(value, value, line); }});
    }

    /// A call for the start, and lines for each frame. A cart without _draw gets one.
    void addBoth(const QString& text, const QString& call, const QStringList& lines) {
        const bool draws = m_document.analysis()->symbols().global("_draw") != nullptr;
        const QStringList drawing =
            draws ? lines : QStringList{"function _draw()\n cls()\n " + lines.join("\n ") + "\nend"};
        uses.push_back(
            {text, call + "  " + lines.first(), [&links = m_links, &history = m_document.history(), call, drawing] {
                 history.beginMacro(tr("Insert"));
                 emit links.insertUnpacking(call, true);
                 for (const QString& line : drawing)
                     emit links.insertCode(line, line, line);
                 history.endMacro();
             }});
    }

    document::Document& m_document;
    document::Links& m_links;
    QString m_name;
    assets::SharedAsset m_prepared;
};

} // namespace

std::vector<AssetUse> usesOf(const canvas::ArtContext& context, const project::Asset& asset) {
    UseList list(context, asset);
    switch (asset.kind) {
    case project::AssetKind::Picture: list.addPicture(); break;
    case project::AssetKind::Sound: list.addBank(); break;
    case project::AssetKind::Table: list.addTable(); break;
    case project::AssetKind::World: list.addWorld(); break;
    }
    return std::move(list.uses);
}

} // namespace asset
