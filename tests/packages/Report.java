import dev.gesso.Gesso;

/** Needs what is in gesso-desktop. */
final class Report {
    void main() {
        System.out.println(Gesso.backendReport());
    }
}
