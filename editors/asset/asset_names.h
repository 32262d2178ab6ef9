#pragma once

#include "canvas/context.h"

class QWidget;

/// What the assets of the cart in front are called.
namespace asset {

/// Why none can have that name, or nothing.
QString refusalOfName(const document::Document& document, const std::string& name);
/// What is in doubt about it, or nothing: the cart's own code sets a global of that name.
QString doubtAboutName(const document::Document& document, const std::string& name);

/// Whether the cart's own code calls or reads it.
bool isUsedInCode(const document::Document& document, const std::string& name);

/// Asks for a name, and gives it to the asset with that key, and to its uses in the code, as one undo step.
void renameAsset(const canvas::ArtContext& context, const std::string& key, QWidget* parent);

} // namespace asset
