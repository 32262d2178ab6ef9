#include "studio/project/remember_editors.h"

#include "cart/model/error.h"
#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "document/paths.h"
#include "studio/shell/project_places.h"

#include <QDir>
#include <QJsonArray>

namespace studio {
namespace {

/// Those that the user added are not found by their names. One that is gone, or cannot be read, is left out.
void openAgain(document::Project& project, const QString& name, bool isCart) try {
    const QFileInfo file(QDir(project.folder()).filePath(name));
    if (name.startsWith("..") || QDir::isAbsolutePath(name) || !file.isFile())
        return;
    if (isCart)
        project.open(file.filePath());
    else if (!project.bufferNamed(name.toStdString()))
        project.openText(file.filesystemFilePath());
} catch (const cart::Error&) {
    return;
}

void rememberCarts(const Parts& parts) {
    document::Document& document = parts.document;
    const auto write = [&document] {
        document.notePlaces();
        QJsonObject carts;
        for (document::OpenCart* cart : document.project().carts())
            carts[cart->name()] = QJsonObject::fromVariantMap(cart->places());
        return carts;
    };
    parts.places.keep("carts", write, [&document](const QJsonValue& carts, bool) {
        for (const QString& name : carts.toObject().keys().mid(0, project::mostCarts))
            openAgain(document.project(), name, true);
        for (document::OpenCart* cart : document.project().carts())
            cart->places() = carts[cart->name()].toObject().toVariantMap();
        document.goToPlaces();
    });
}

} // namespace

void rememberEditors(const Parts& parts) {
    rememberCarts(parts);
    const auto read = [parts](const QJsonValue& places, bool keepsCart) {
        const QJsonObject groups = places.toObject();
        for (const QJsonValue group : groups) {
            for (const QJsonValue file : group["files"].toArray())
                openAgain(parts.document.project(), file.toString(), false);
        }
        parts.actions.action("code.split")->setChecked(groups.size() > 1);
        parts.code.setPlaces(groups, keepsCart);
    };
    parts.places.keep("code", [&code = parts.code] { return code.places(); }, read);
}

} // namespace studio
