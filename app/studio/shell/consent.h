#pragma once

#include "project/write_rules.h"

#include <QString>

class QSettings;

namespace studio {

/// What the user has agreed to for one folder. It is kept in their own settings, and never read from the folder.
class Consent {
public:
    Consent(QSettings& settings, std::filesystem::path folder);

    /// Whether its carts may write its files. Empty until the user has said.
    std::optional<bool> isTrusted() const;
    void setTrusted(bool isTrusted);
    /// What they may write once they are trusted. Throws cart::Error if the project file cannot be read.
    project::WriteRules rules() const;
    /// Empty unless they are, and the rules can be had.
    std::optional<project::WriteRules> rulesIfTrusted() const;

    /// Only the command that was last agreed to is.
    bool isAgreed(const std::string& command) const;
    void agreeTo(const std::string& command);

private:
    void set(const char* key, const QVariant& value);

    QSettings& m_settings;
    std::filesystem::path m_folder;
    QString m_group;
};

} // namespace studio
