#pragma once

#include <QImage>
#include <QOpenGLWidget>

class QOpenGLTexture;
class QOpenGLTextureBlitter;

namespace player {

/// Shows the console's screen, each of its pixels a whole number of the display's own.
class GameView : public QOpenGLWidget {
    Q_OBJECT

public:
    GameView();
    ~GameView() override;

    void setImage(const QImage& image);
    /// In device pixels.
    QRect screenRect() const;
    /// The console's pixel under a point of the widget; it may be off the screen.
    QPoint pixelAt(QPointF point) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    /// Tab is one of the game's keys.
    bool focusNextPrevChild(bool) override { return false; }

private:
    void releaseGL();

    QImage m_image;
    std::unique_ptr<QOpenGLTexture> m_texture;
    std::unique_ptr<QOpenGLTextureBlitter> m_blitter;
};

} // namespace player
