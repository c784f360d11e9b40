"""Three sentences in each of the ten languages. The second needs the first."""

SAMPLES = {
    "en": [
        "Dr. Lee opened a café by the new bridge in 2019.",
        "However, the river flooded the bridge twice.",
        "Engineers will raise the road next year.",
    ],
    "he": [
        'פרופ. כהן חנך את הגשר החדש של צה"ל ב-2019.',
        "ולכן העירייה סגרה את הכביש הישן.",
        "מהנדסים יגביהו את הגשר בשנה הבאה!",
    ],
    "ar": [
        "افتتح د. أحمد الجسر الجديد في المدينة.",
        "ولكن النهر غمر الجسر مرتين في الشتاء.",
        "متى يرفع المهندسون الطريق إلى الأعلى؟",
    ],
    "fa": [
        "شهردار پل جدید را در مرکز شهر افتتاح کرد.",
        "اما آب رودخانه هر سال از پل بالا می‌رود.",
        "مهندسان جاده‌ها را کی تعمیر می‌کنند؟",
    ],
    "ru": [
        "В 2019 г. проф. А. С. Иванов открыл новый мост.",
        "Однако река дважды затопила его весной.",
        "Инженеры поднимут дорогу на ул. Мира.",
    ],
    "zh": ["市长昨天为新桥揭幕。", "但是河水两次淹没了桥面！", "工程师明年将加高道路。"],
    "de": [
        "Am 3. Mai eröffnete Dr. Weber die neue Brücke.",
        "Danach stieg der Fluss um ca. 2 Meter.",
        "Ingenieure erhöhen z. B. die Straße.",
    ],
    "fr": [
        "M. Dupont a inauguré le pont de l'île en été.",
        "Il a déclaré : « La rivière déborde ! »",
        "Les ingénieurs vont-ils relever la route ?",
    ],
    "es": [
        "El Sr. Pérez inauguró el puente de la ciudad.",
        "Pero el río lo inundó dos veces este año.",
        "¿Cuándo elevarán los ingenieros la carretera?",
    ],
    "pl": [
        "W 2019 r. prof. Nowak otworzył most przy ul. Długiej.",
        "Jednak rzeka zalała go już dwa razy.",
        "Inżynierowie podniosą m.in. drogę do miasta.",
    ],
}


def sample(tag):
    return ("" if tag == "zh" else " ").join(SAMPLES[tag])
