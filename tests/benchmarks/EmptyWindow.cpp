// The least that a Qt window can take to appear. It is magenta, so that a look at the screen tells when it has.

#include <QApplication>
#include <QWidget>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    window.setPalette(QPalette(Qt::magenta));
    window.resize(1400, 900);
    window.show();
    return QApplication::exec();
}
