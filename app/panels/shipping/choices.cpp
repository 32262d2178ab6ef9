#include "panels/shipping/choices.h"

#include "document/paths.h"

#include <QSettings>

namespace shipping {
namespace {

using ship::targetNames;

constexpr int version = 1;
/// In the order of its enumeration.
constexpr std::array shrinkNames{"none", "safe", "fields"};

QString groupOf(const QString& cartPath) {
    return "export/" + document::folderNameFor(cartPath);
}

template <typename Enum>
void read(const QVariant& name, std::span<const char* const> names, Enum& value) {
    for (size_t index = 0; index < names.size(); ++index) {
        if (name.toString() == names[index])
            value = static_cast<Enum>(index);
    }
}

} // namespace

Choices Choices::load(QSettings& settings, const QString& cartPath) {
    Choices choices;
    settings.beginGroup(groupOf(cartPath));
    read(settings.value("target"), targetNames, choices.target);
    read(settings.value("minify"), shrinkNames, choices.shrink);
    for (size_t target = 0; target < targetNames.size(); ++target) {
        if (const QString out = settings.value(targetNames[target]).toString(); !out.isEmpty())
            choices.outs[static_cast<ship::Target>(target)] = out;
    }
    choices.title = settings.value("title").toString();
    choices.constants = settings.value("constants").toString();
    choices.writesMap = settings.value("nameMap").toBool();
    choices.plate = settings.value("plate").toString();
    choices.addedCarts = settings.value("with").toStringList();
    choices.removedCarts = settings.value("without").toStringList();
    settings.endGroup();
    return choices;
}

void Choices::save(QSettings& settings, const QString& cartPath) const {
    if (cartPath.isEmpty())
        return;
    settings.beginGroup(groupOf(cartPath));
    settings.setValue("version", version);
    settings.setValue("target", targetNames[static_cast<size_t>(target)]);
    settings.setValue("minify", shrinkNames[static_cast<size_t>(shrink)]);
    for (const auto& [exported, out] : outs.asKeyValueRange())
        settings.setValue(targetNames[static_cast<size_t>(exported)], out);
    settings.setValue("title", title);
    settings.setValue("constants", constants);
    settings.setValue("nameMap", writesMap);
    settings.setValue("plate", plate);
    settings.setValue("with", addedCarts);
    settings.setValue("without", removedCarts);
    settings.endGroup();
}

} // namespace shipping
