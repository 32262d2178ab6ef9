#include "sprite/clipboard.h"

#include "cart/model/error.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace sprite {
namespace {

std::optional<cart::Image> pictureIn(const QMimeData& clipboard) {
    const std::string name = QCoreApplication::translate("sprite::SheetFiles", "the clipboard").toStdString();
    if (const QByteArray png = clipboard.data("image/png"); !png.isEmpty())
        return cart::decodePng({png.data(), png.data() + png.size()}, name);
    const QImage image = clipboard.imageData().value<QImage>().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull())
        return {};
    if (std::max(image.width(), image.height()) > cart::maxImageSide)
        throw cart::Error(cart::Message::tr("%1: the picture is %2x%3 pixels; the limit is %4 a side")
                              .arg(name)
                              .arg(image.width())
                              .arg(image.height())
                              .arg(cart::maxImageSide));
    const auto* pixels = reinterpret_cast<const cart::Rgba*>(image.constBits());
    return cart::Image{image.width(), image.height(), {pixels, pixels + image.width() * image.height()}};
}

} // namespace

void copyPixels(const canvas::Block& pixels) {
    auto* data = new QMimeData;
    if (std::ranges::max(pixels.values) < 16)
        data->setText(QString::fromStdString(cart::toGfxText(pixels)));
    data->setData("image/png", QByteArray::fromStdString(cart::encodePng(pixels)));
    QGuiApplication::clipboard()->setMimeData(data);
}

ClipboardArt readClipboard() {
    const QMimeData* const clipboard = QGuiApplication::clipboard()->mimeData();
    if (!clipboard)
        return {};
    if (std::optional<canvas::Block> pixels = cart::fromGfxText(clipboard->text().toStdString()))
        return {.pixels = std::move(pixels)};
    if (std::optional<cart::Image> picture = pictureIn(*clipboard))
        return {.picture = std::move(picture)};
    return {.file = clipboard->urls().value(0).toLocalFile()};
}

} // namespace sprite
