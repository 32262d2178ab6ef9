#include "studio/shell/consent.h"

#include "cart/model/error.h"
#include "document/paths.h"
#include "project/project_file.h"

#include <QFileInfo>
#include <QSettings>

namespace studio {

Consent::Consent(QSettings& settings, std::filesystem::path folder)
    : m_settings(settings), m_folder(std::move(folder)),
      m_group("folders/" + document::folderNameFor(QFileInfo(document::realPath(m_folder)).filePath()) + '/') {}

std::optional<bool> Consent::isTrusted() const {
    const QVariant answer = m_settings.value(m_group + "trusted");
    return m_folder.empty() ? false : answer.isValid() ? std::optional(answer.toBool()) : std::nullopt;
}

void Consent::setTrusted(bool isTrusted) {
    set("trusted", isTrusted);
}

project::WriteRules Consent::rules() const {
    return {m_folder, project::ProjectFile::read(m_folder).build};
}

std::optional<project::WriteRules> Consent::rulesIfTrusted() const try {
    return isTrusted().value_or(false) ? std::optional(rules()) : std::nullopt;
} catch (const cart::Error&) {
    return std::nullopt;
}

bool Consent::isAgreed(const std::string& command) const {
    return m_settings.value(m_group + "build").toString() == QString::fromStdString(command);
}

void Consent::agreeTo(const std::string& command) {
    set("build", QString::fromStdString(command));
}

void Consent::set(const char* key, const QVariant& value) {
    m_settings.setValue(m_group + "path", QFileInfo(m_folder).filePath());
    m_settings.setValue(m_group + key, value);
    m_settings.sync();
}

} // namespace studio
