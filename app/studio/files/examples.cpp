#include "studio/files/examples.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "document/paths.h"

#include <QDir>
#include <QResource>

namespace studio {
namespace {

std::string bytesOf(const QString& file) {
    return QResource(":/examples/" + file).uncompressedData().toStdString();
}

} // namespace

cart::Cart Example::cart() const {
    return cart::decode(bytesOf(files.front()), files.front().toStdString());
}

QString Example::copyInto(const QString& parent) const {
    const QString name = QFileInfo(files.front()).baseName();
    QDir folder(parent + '/' + name);
    for (int number = 2; QFileInfo::exists(folder.path()); ++number)
        folder.setPath(parent + '/' + name + QString::number(number));
    folder.mkpath(".");
    for (const QString& file : files)
        cart::writeAtomically(document::nativePath(folder.filePath(file)), bytesOf(file));
    return folder.filePath(files.front());
}

QList<Example> Example::all() {
    return {{"moonhop", "Moonhop", tr("A whole game to take apart"), {"moonhop.p8"}},
            {"platformer", tr("Platformer"), tr("Running, jumping and solid tiles"), {"platformer.p8"}},
            {"topDown", tr("Top-Down"), tr("Walls, rooms and things to pick up"), {"top_down.p8"}},
            {"shooter", tr("Shooter"), tr("Shots, waves and sparks"), {"shooter.p8"}},
            {"floor", tr("Textured Floor"), tr("A map in perspective, with tline"), {"floor.p8"}},
            {"twoCarts", tr("Two Carts"), tr("Going between carts, with load"), {"village.p8", "cave.p8"}}};
}

} // namespace studio
