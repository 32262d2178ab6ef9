#include "studio/export/small_exports.h"

#include "canvas/exporting.h"
#include "cart/files/cart_image.h"
#include "common/action_registry.h"
#include "common/question.h"
#include "document/document.h"
#include "document/paths.h"
#include "document/save_plan.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStatusBar>

namespace studio {
namespace {

struct SmallExports {
    Q_DECLARE_TR_FUNCTIONS(studio::SmallExports)
};

/// With its includes expanded. Throws cart::Error if one cannot be read.
cart::Cart wholeCart(const document::Document& document) {
    document.project().finishAssets();
    const std::shared_ptr<const lang::Source> source = document.source();
    cart::Cart cart = document.openCart().buffer().builtCart();
    if (!source->includes().empty() || !source->problems().empty())
        cart.code = document::expandedCode(*source);
    return cart;
}

void copyCart(const Parts& parts) {
    common::attempt(&parts.workspace, SmallExports::tr("The cart was not copied."), [&] {
        const std::string text = cart::toCartText(wholeCart(parts.document), parts.document.name().toStdString());
        QGuiApplication::clipboard()->setText(QString::fromStdString(text));
        parts.statusBar.showMessage(SmallExports::tr("Copied the cart. In PICO-8, load @clip opens it."),
                                    noticeMilliseconds);
    });
}

void exportTinyRom(const Parts& parts) {
    const QString path = canvas::askExportPath(&parts.workspace, SmallExports::tr("Export a Tiny ROM"),
                                               SmallExports::tr("Cart ROMs (*.rom)"),
                                               canvas::besideCart(parts.document.path(), ".tiny.p8.rom"));
    if (path.isEmpty())
        return;
    common::attempt(&parts.workspace, SmallExports::tr("Nothing was exported."), [&] {
        const std::filesystem::path file = document::nativePath(path);
        const std::string bytes = cart::writeTinyRom(wholeCart(parts.document), file.string());
        parts.document.outputGuard().write(file, bytes, project::OutputGuard::Kind::Cart);
        parts.statusBar.showMessage(SmallExports::tr("Exported the code alone, in %1 bytes.").arg(bytes.size()),
                                    noticeMilliseconds);
    });
}

} // namespace

void addSmallExports(const Parts& parts) {
    parts.actions.add({"ship.copyCart", SmallExports::tr("Cart to the &Clipboard")}, &parts.workspace,
                      [parts] { copyCart(parts); });
    parts.actions.add({"ship.tinyRom", SmallExports::tr("Code as a &Tiny ROM…")}, &parts.workspace,
                      [parts] { exportTinyRom(parts); });
}

} // namespace studio
