#include "studio/files/examples.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "document/paths.h"

#include <QDir>
#include <QDirIterator>
#include <QResource>

namespace studio {
namespace {

std::string bytesOf(const QString& file) {
    return QResource(":/examples/" + file).uncompressedData().toStdString();
}

} // namespace

cart::Cart Example::cart() const {
    return cart::decode(bytesOf(file), file.toStdString());
}

QString Example::copyInto(const QString& parent) const {
    const QString name = QFileInfo(file).baseName();
    QDir folder(parent + '/' + name);
    for (int number = 2; QFileInfo::exists(folder.path()); ++number)
        folder.setPath(parent + '/' + name + QString::number(number));
    const QDir own(":/examples/" + name);
    for (QDirIterator files(own.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = own.relativeFilePath(files.next());
        QFileInfo(folder, path).dir().mkpath(".");
        cart::writeAtomically(document::nativePath(folder.filePath(path)), bytesOf(name + '/' + path));
    }
    return folder.filePath(name + ".p8");
}

QList<Example> Example::all() {
    return {{"moonhop", "Moonhop", tr("A whole game to take apart"), "moonhop.p8"},
            {"wick", "Wick", tr("Twelve levels, a table of foes, two carts"), "wick/wick.p8"},
            {"platformer", tr("Platformer"), tr("Running, jumping and solid tiles"), "platformer.p8"},
            {"topDown", tr("Top-Down"), tr("Walls, rooms and things to pick up"), "top_down.p8"},
            {"shooter", tr("Shooter"), tr("Shots, waves and sparks"), "shooter.p8"},
            {"floor", tr("Textured Floor"), tr("A map in perspective, with tline"), "floor.p8"},
            {"twoCarts", tr("Two Carts"), tr("Going between carts, with load"), "village/village.p8"}};
}

} // namespace studio
