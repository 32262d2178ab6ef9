#include "canvas/exporting.h"

#include "common/question.h"
#include "document/document.h"
#include "document/paths.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace canvas {
namespace {

struct ExportTexts {
    Q_DECLARE_TR_FUNCTIONS(canvas::ExportTexts)
};

} // namespace

QString askExportPath(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString besideCart(const QString& cartPath, const QString& ending) {
    const QFileInfo cart(cartPath);
    return cartPath.isEmpty() ? ExportTexts::tr("untitled") + ending : cart.dir().filePath(cart.baseName() + ending);
}

QString exportPng(QWidget* parent, const document::Document& document, const QString& title, const QString& ending,
                  const std::string& png) {
    const QString path =
        askExportPath(parent, title, ExportTexts::tr("PNG pictures (*.png)"), besideCart(document.path(), ending));
    if (path.isEmpty() || !common::attempt(parent, ExportTexts::tr("Nothing was exported."),
                                           [&] { document.outputGuard().write(document::nativePath(path), png); }))
        return {};
    return ExportTexts::tr("Exported %1").arg(QFileInfo(path).fileName());
}

} // namespace canvas
