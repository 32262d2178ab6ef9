#pragma once

#include <QString>

class QWidget;

namespace document {
class Document;
}

namespace canvas {

/// Asks where to export to. Empty if the user cancels.
QString askExportPath(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion);
/// The cart's path, with `ending` in place of its suffixes.
QString besideCart(const QString& cartPath, const QString& ending);
/// Asks where, suggesting besideCart(), and writes a PNG there. Returns a notice for the user, or nothing if no file
/// was written.
QString exportPng(QWidget* parent, const document::Document& document, const QString& title, const QString& ending,
                  const std::string& png);

} // namespace canvas
