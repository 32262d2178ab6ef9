#pragma once

#include <QDialog>

class QLineEdit;
class QSpinBox;

namespace asset {

/// Asks what a new asset is called, how large a picture is, or both.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    struct Request {
        QString title, purpose;
        /// The one to start with. Null to ask for none.
        QString name;
        /// Why it cannot be called that, or nothing.
        std::function<QString(const QString&)> refusal{};
        /// What speaks against it all the same, or nothing.
        std::function<QString(const QString&)> doubt{};
        /// Invalid to ask for none.
        QSize size{};
    };

    NameDialog(const Request& request, QWidget* parent);

    std::string name() const;
    QSize pictureSize() const;

private:
    QLineEdit* m_name;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace asset
