#pragma once

#include "project/project_file.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace projecttree {

/// What a team shares in the project file, and whether this user trusts the folder.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const project::ProjectFile& settings, const QStringList& carts, bool isTrusted, QWidget* parent);

    project::ProjectFile settings() const;
    bool isTrusted() const;

private:
    QComboBox* m_start;
    QLineEdit* m_build;
    QCheckBox* m_trust;
};

} // namespace projecttree
