import runpy
from pathlib import Path

import pytest

EXAMPLE = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "order_emails.py"))
EMAILS = {
    "en": "We have shipped your order a7-1043 to Lyon. The parcel contains 6 knives, 2 shelves and "
    "1 lamp. The parcel will be delivered on March 3, 2027. We will refund €18.50 because our "
    "supplier has not delivered the umbrella. If you have questions, write to us.",
    "fr": "Nous avons expédié votre commande a7-1043 à Lyon. Le colis contient 6 couteaux, 2 "
    "étagères et 1 lampe. Le colis sera livré le 3 mars 2027. Nous rembourserons 18,50\u00a0€ "
    "parce que notre fournisseur n'a pas livré le parapluie. Si vous avez des questions, "
    "écrivez-nous.",
    "es": "Hemos enviado su pedido a7-1043 a Lyon. El paquete contiene 6 cuchillos, 2 estantes y 1 "
    "lámpara. El paquete será entregado el 3 de marzo de 2027. Reembolsaremos 18,50\u00a0€ porque "
    "nuestro proveedor no ha entregado el paraguas. Si tiene preguntas, escríbanos.",
}


@pytest.mark.parametrize("language", EMAILS)
def test_the_generator_writes_each_email(language):
    assert EXAMPLE["email"](EXAMPLE["ORDERS"][1], language) == EMAILS[language]
