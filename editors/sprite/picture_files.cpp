#include "sprite/picture_files.h"

#include "cart/files/files.h"
#include "cart/pictures/fitting.h"
#include "document/paths.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace sprite {

assets::Artwork readArtwork(const QString& path) {
    return assets::readArtwork(cart::readFile(document::nativePath(path)), QFileInfo(path).fileName().toStdString());
}

cart::Image readPicture(const QString& path) {
    return assets::readArtwork(cart::readFile(document::nativePath(path)), QFileInfo(path).fileName().toStdString(), 1)
        .image;
}

bool needsFitting(const cart::Image& image) {
    const std::vector<uint32_t> colours = cart::standardColours();
    return std::max(image.width, image.height) > cart::layout::side ||
           std::ranges::any_of(image.pixels, [&](cart::Rgba pixel) {
               return pixel.alpha != 0 && std::ranges::find(colours, pixel.rgb()) == colours.end();
           });
}

QString askPicturePath(QWidget* parent, const QString& title, const QString& folder) {
    return QFileDialog::getOpenFileName(
        parent, title, folder,
        QCoreApplication::translate("sprite::PictureFiles", "Pictures (*.png *.PNG *.aseprite *.ase)"));
}

} // namespace sprite
