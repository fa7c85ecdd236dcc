"""The attribution that the licence of the two documents prescribes, word for word. It asks for no other."""

_SRD_521 = (
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast "
    "LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons "
    "Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."
)
_SRD_521_IN_FRENCH = (
    "Cette œuvre inclut du matériel issu du System Reference Document 5.2.1 (« SRD 5.2.1 ») de Wizards of the "
    "Coast LLC, disponible à l'adresse https://www.dndbeyond.com/srd. Le SRD 5.2.1 est régi par la Licence "
    "Creative Commons Attribution 4.0 International, disponible à l'adresse "
    "https://creativecommons.org/licenses/by/4.0/legalcode."
)
_SRD_51 = (
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast"
    " LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed "
    "under the Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode."
)

CREDIT = (f"{_SRD_521} {_SRD_51}", f"{_SRD_521_IN_FRENCH} {_SRD_51}")
