import pygame

from game.art.feats import PICTURES, feat_picture
from game.feats.definitions import FEATS


def test_every_feat_has_a_face_or_a_picture_of_its_own():
    faces = [feat.face for feat in FEATS if feat.face]
    assert len(set(faces)) == len(faces)
    assert set(PICTURES) == {feat.key for feat in FEATS if not feat.face}


def test_the_pictures_differ_even_in_grey_as_before_they_are_earned():
    greys = (pygame.transform.grayscale(feat_picture(key, 38)) for key in PICTURES)
    assert len({pygame.image.tobytes(grey, "RGBA") for grey in greys}) == len(PICTURES)
    assert len({shapes() for _, shapes in PICTURES.values()}) == len(PICTURES)
